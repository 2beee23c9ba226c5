import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../model/remote.ts';
import { failedAction, failedRemote, idleAction } from '../../stories/actions.ts';
import { sampleOffers, sampleOrder } from '../../stories/sample-sales.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { CheckoutScreen } from './checkout-screen.tsx';

export default { title: 'Screens/Payments/Checkout' } satisfies Meta;

const story = screenStories(CheckoutScreen, () => ({
  kind: 'premium' as const,
  fullName: '',
  quote: ready({ ...sampleOrder, vat: 257, methods: sampleOffers.methods, renewal: sampleOffers.premium }),
  applyCode: idleAction(),
  place: idleAction(),
}));

export const Ready = story();
export const ProviderDown = story({ kind: 'goods', place: failedAction('payment-provider-unavailable') });
export const NoWayToPay = story({
  quote: ready({ ...sampleOrder, discount: 0, total: 6000, vat: null, methods: [], renewal: null }),
});
export const Failed = story({ quote: failedRemote('product-unavailable') });
export const Loading = story({ quote: loading });
