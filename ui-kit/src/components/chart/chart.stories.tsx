import type { Meta, StoryObj } from '@storybook/react-vite';
import { example } from '../../stories/screen-stories.tsx';
import { Card } from '../card/card.tsx';
import type { ChartProps } from './chart-data.ts';
import { Chart } from './chart.tsx';
import { Sparkline } from './sparkline.tsx';

export default { title: 'Components/Chart' } satisfies Meta;

const chart = (kind: ChartProps['kind']): StoryObj =>
  example((say) => (
    <Card>
      <Chart
        kind={kind}
        label={say('Solves by category', 'الحلول حسب الفئة')}
        labels={say(
          ['Web Security', 'Cryptography', 'Binary Exploitation', 'Networks', 'Forensics'],
          ['أمن الويب', 'علم التشفير', 'استغلال الملفات التنفيذية', 'الشبكات', 'التحليل الجنائي'],
        )}
        series={[
          { name: say('This month', 'هذا الشهر'), values: [42, 30, 12, 36, 25] },
          { name: say('Last month', 'الشهر الماضي'), values: [28, 33, 6, 20, 14] },
        ]}
      />
    </Card>
  ));

export const Line = chart('line');
export const Area = chart('area');
export const Bar = chart('bar');
export const Radar = chart('radar');
export const Donut = chart('donut');

export const Trend = example((say) => <Sparkline label={say('Rising', 'في ارتفاع')} values={[3, 5, 4, 8, 7, 12]} />);
