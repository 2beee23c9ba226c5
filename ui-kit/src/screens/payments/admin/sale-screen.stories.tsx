import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../../model/remote.ts';
import { failedRemote, idleAction } from '../../../stories/actions.ts';
import { CUSTOMER, sampleOrder } from '../../../stories/sample-sales.ts';
import { screenStories } from '../../../stories/screen-stories.tsx';
import { SaleScreen } from './sale-screen.tsx';

export default { title: 'Screens/Sales/Order' } satisfies Meta;

const story = screenStories(SaleScreen, () => ({
  sale: ready({
    ...sampleOrder,
    ...CUSTOMER,
    state: 'held' as const,
    invoices: [],
    code: 'TERM10',
    reference: '2027001',
    received: { amount: 5000, currency: 'OMR' },
  }),
  check: idleAction(),
  steps: {
    confirm: idleAction(),
    ship: idleAction(),
    deliver: idleAction(),
    refund: idleAction(),
    cancel: idleAction(),
  },
}));

export const Held = story();
export const Loading = story({ sale: loading });
export const Failed = story({ sale: failedRemote() });
