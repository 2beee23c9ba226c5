import type { Meta } from '@storybook/react-vite';
import type { SaleCodeRow } from '@hisn/application/contract/sales.ts';
import { loading } from '../../../model/remote.ts';
import { failedRemote, idleAction } from '../../../stories/actions.ts';
import { sampleList } from '../../../stories/lists.ts';
import { MOMENT } from '../../../stories/sample-sales.ts';
import { screenStories } from '../../../stories/screen-stories.tsx';
import { CodesScreen } from './codes-screen.tsx';

export default { title: 'Screens/Sales/Codes' } satisfies Meta;

const story = screenStories(CodesScreen, () => ({
  list: sampleList<SaleCodeRow>([
    {
      id: '1',
      code: 'TERM10',
      kind: 'percent',
      value: 10,
      scope: 'all',
      label: '',
      uses: 3,
      maxUses: 50,
      expiresAt: MOMENT,
      active: true,
    },
  ]),
  create: idleAction(),
  toggle: idleAction(),
  exportUrl: '#export',
}));

export const Ready = story();
export const Empty = story({ list: sampleList([]) });
export const Loading = story({ list: sampleList(loading) });
export const Failed = story({ list: sampleList(failedRemote()) });
