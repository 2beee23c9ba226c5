import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { sampleOrder } from '../../stories/sample-sales.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { OrderScreen } from './order-screen.tsx';

export default { title: 'Screens/Payments/Order' } satisfies Meta;

const story = screenStories(OrderScreen, () => ({
  order: ready(sampleOrder),
  check: idleAction(),
  cancel: idleAction(),
}));

export const Paid = story();
export const AwaitingTransfer = story({
  order: ready({
    ...sampleOrder,
    state: 'pending',
    method: 'bank-transfer',
    invoices: [],
    bankAccount: {
      bank: 'Example Bank',
      holder: 'Example Academy',
      account: 'OM00 0000 0000 0000 0000 000',
      note: { en: '', ar: '' },
    },
  }),
});
export const AwaitingCard = story({ order: ready({ ...sampleOrder, state: 'pending', payUrl: '#pay', invoices: [] }) });
export const Loading = story({ order: loading });
export const Failed = story({ order: failedRemote() });
