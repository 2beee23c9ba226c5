import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../model/remote.ts';
import { failedRemote } from '../../stories/actions.ts';
import { sampleProduct } from '../../stories/sample-sales.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { ShopScreen } from './shop-screen.tsx';

export default { title: 'Screens/Shop/Shop' } satisfies Meta;

const story = screenStories(ShopScreen, () => ({
  shop: ready({ items: [sampleProduct], deliveryFee: 1500 }),
  cart: { m: 2 },
  onQuantity: () => undefined,
}));

export const Ready = story();
export const Empty = story({ shop: ready({ items: [], deliveryFee: 0 }) });
export const Failed = story({ shop: failedRemote() });
export const Loading = story({ shop: loading });
