import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../model/remote.ts';
import { failedRemote } from '../../stories/actions.ts';
import { PAGING, sampleOrder } from '../../stories/sample-sales.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { OrdersScreen } from './orders-screen.tsx';

export default { title: 'Screens/Payments/Orders' } satisfies Meta;

const story = screenStories(OrdersScreen, () => ({
  orders: ready({ items: [sampleOrder], total: 1 }),
  paging: PAGING,
}));

export const Ready = story();
export const Empty = story({ orders: ready({ items: [], total: 0 }) });
export const Failed = story({ orders: failedRemote() });
export const Loading = story({ orders: loading });
