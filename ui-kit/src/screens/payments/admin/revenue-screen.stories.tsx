import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../../model/remote.ts';
import { failedRemote } from '../../../stories/actions.ts';
import { screenStories } from '../../../stories/screen-stories.tsx';
import { RevenueScreen } from './revenue-screen.tsx';

export default { title: 'Screens/Sales/Revenue' } satisfies Meta;

const story = screenStories(RevenueScreen, () => ({
  revenue: ready({
    from: '2027-03-01',
    to: '2027-03-02',
    sales: 18_000,
    refunds: 6000,
    vat: 572,
    net: 11_428,
    invoices: 3,
    byPeriod: [
      { name: '2027-03-01', amount: 0 },
      { name: '2027-03-02', amount: 12_000 },
    ],
    byKind: [{ name: 'premium', amount: 12_000 }],
    byMethod: [{ name: 'thawani', amount: 12_000 }],
  }),
  onPeriod: () => undefined,
  exportUrl: '#export',
}));

export const Ready = story();
export const Failed = story({ revenue: failedRemote() });
export const Loading = story({ revenue: loading });
export const Empty = story({
  revenue: ready({
    from: '2027-03-01',
    to: '2027-03-02',
    sales: 0,
    refunds: 0,
    vat: 0,
    net: 0,
    invoices: 0,
    byPeriod: [],
    byKind: [],
    byMethod: [],
  }),
});
