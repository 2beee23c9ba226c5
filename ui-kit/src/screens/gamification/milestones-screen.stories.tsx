import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { MilestonesScreen } from './milestones-screen.tsx';

export default { title: 'Screens/Gamification/Streak milestones' } satisfies Meta;

const ladder = [3, 7].map((days) => ({ days, xp: 5 * days, coins: 2 * days, active: true }));

const story = screenStories(MilestonesScreen, () => ({
  item: ready({ login: ladder, learning: ladder, 'daily-challenge': [] }),
  save: idleAction(),
}));

export const Ready = story();
export const Loading = story({ item: loading });
export const Failed = story({ item: failedRemote() });
