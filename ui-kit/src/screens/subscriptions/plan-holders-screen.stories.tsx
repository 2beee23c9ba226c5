import type { Meta } from '@storybook/react-vite';
import type { PlanHolderRow } from '@hisn/application/contract/subscriptions.ts';
import { loading } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { sampleList } from '../../stories/lists.ts';
import { CUSTOMER, MOMENT } from '../../stories/sample-sales.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { PlanHoldersScreen } from './plan-holders-screen.tsx';

export default { title: 'Screens/Subscriptions/Admin' } satisfies Meta;

const story = screenStories(PlanHoldersScreen, () => ({
  list: sampleList<PlanHolderRow>([
    {
      ...CUSTOMER,
      userId: '1',
      tier: 'business',
      endsAt: MOMENT,
      running: true,
      renews: false,
      organisation: 'Example Ltd',
      seats: 10,
      seatsTaken: 4,
    },
  ]),
  grant: idleAction(),
  cancel: idleAction(),
  end: idleAction(),
}));

export const Ready = story();
export const Empty = story({ list: sampleList<PlanHolderRow>([]) });
export const Loading = story({ list: sampleList<PlanHolderRow>(loading) });
export const Failed = story({ list: sampleList<PlanHolderRow>(failedRemote()) });
