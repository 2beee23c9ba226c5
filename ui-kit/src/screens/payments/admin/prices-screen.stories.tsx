import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../../model/remote.ts';
import { failedRemote, idleAction } from '../../../stories/actions.ts';
import { sampleOffers } from '../../../stories/sample-sales.ts';
import { screenStories } from '../../../stories/screen-stories.tsx';
import { PricesScreen } from './prices-screen.tsx';

export default { title: 'Screens/Sales/Prices' } satisfies Meta;

const story = screenStories(PricesScreen, () => ({
  prices: ready({ premiumPrice: 6000, premiumDays: 30, seatPrice: null, deliveryFee: 1500, packs: sampleOffers.packs }),
  save: idleAction(),
}));

export const Ready = story();
export const Loading = story({ prices: loading });
export const Failed = story({ prices: failedRemote() });
