import type { Meta } from '@storybook/react-vite';
import { loading } from '../../../model/remote.ts';
import { failedRemote } from '../../../stories/actions.ts';
import { sampleList } from '../../../stories/lists.ts';
import { CUSTOMER, MOMENT } from '../../../stories/sample-sales.ts';
import { screenStories } from '../../../stories/screen-stories.tsx';
import { RefundsScreen } from './refunds-screen.tsx';

export default { title: 'Screens/Sales/Refunds' } satisfies Meta;

const story = screenStories(RefundsScreen, (say) => ({
  list: sampleList([
    {
      ...CUSTOMER,
      id: '1',
      orderId: '1',
      orderNumber: 1042,
      amount: 5400,
      reason: say('Bought twice', 'اشتراه مرّتين'),
      takenBack: { days: 28 },
      refundedBy: 'salim',
      refundedAt: MOMENT,
    },
  ]),
}));

export const Ready = story();
export const Empty = story({ list: sampleList([]) });
export const Loading = story({ list: sampleList(loading) });
export const Failed = story({ list: sampleList(failedRemote()) });
