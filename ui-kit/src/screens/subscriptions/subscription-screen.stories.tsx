import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../model/remote.ts';
import { failedAction, failedRemote, idleAction } from '../../stories/actions.ts';
import { sampleList } from '../../stories/lists.ts';
import { CUSTOMER, MOMENT, sampleSubscription } from '../../stories/sample-sales.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { SubscriptionScreen } from './subscription-screen.tsx';

export default { title: 'Screens/Subscriptions/Subscription' } satisfies Meta;

const story = screenStories(SubscriptionScreen, () => ({
  subscription: ready(sampleSubscription),
  cancel: idleAction(),
  leave: idleAction(),
  redeem: idleAction(),
  seats: null,
}));

export const Premium = story();
export const Free = story({
  subscription: ready({
    ...sampleSubscription,
    tier: 'free',
    slotsLeft: { module: 1, challenge: 0 },
    premium: null,
    renewal: null,
    history: [],
  }),
  redeem: failedAction('code-expired', { field: 'code' }),
});
export const Owner = story({
  subscription: ready({
    ...sampleSubscription,
    tier: 'business',
    premium: null,
    renewal: null,
    business: { name: 'Example Ltd', endsAt: MOMENT, isOwner: true },
  }),
  seats: {
    openGradebook: idleAction(),
    list: {
      ...sampleList([]),
      page: ready({
        seats: 10,
        taken: 2,
        total: 2,
        items: [
          { ...CUSTOMER, id: '1', isOwner: true, joinedAt: MOMENT, link: null },
          {
            id: '2',
            email: 'zoe@example.org',
            username: null,
            isOwner: false,
            joinedAt: null,
            link: 'https://example.org',
          },
        ],
      }),
    },
    invite: idleAction(),
    remove: idleAction(),
  },
});
export const Failed = story({ subscription: failedRemote() });
export const Loading = story({ subscription: loading });
