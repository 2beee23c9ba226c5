import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { sampleChoices } from '../../stories/analytics.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { LeaderboardRulesScreen } from './leaderboard-rules-screen.tsx';

export default { title: 'Screens/Gamification/Leaderboards' } satisfies Meta;

const story = screenStories(LeaderboardRulesScreen, (say) => ({
  item: ready({
    categories: [{ board: 'points' as const, name: { en: 'Points', ar: 'النقاط' }, active: true }],
    challengeCategories: true,
    periods: [{ id: 'daily' as const, name: { en: 'Today', ar: 'اليوم' }, active: true }],
  }),
  choices: sampleChoices(say),
  save: idleAction(),
  refresh: idleAction(),
}));

export const Ready = story();
export const Loading = story({ item: loading });
export const Failed = story({ item: failedRemote() });
