import type { Meta } from '@storybook/react-vite';
import { loading } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { sampleChoices } from '../../stories/analytics.ts';
import { sampleList } from '../../stories/lists.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { AdminDailyScreen, type DailyRow } from './admin-daily-screen.tsx';

export default { title: 'Screens/Gamification/Daily challenges' } satisfies Meta;

const story = screenStories(AdminDailyScreen, (say) => ({
  list: sampleList<DailyRow>([
    {
      id: 'query',
      title: say('The glued query', 'الاستعلام الملصوق'),
      category: say('Find the bug', 'جد الخلل'),
      tier: 'free',
      difficulty: 'beginner',
      steps: 2,
      rotates: false,
      published: false,
      version: 1,
    },
  ]),
  choices: sampleChoices(say),
  publish: idleAction(),
  unpublish: idleAction(),
  remove: idleAction(),
}));

export const Ready = story();
export const Empty = story({ list: sampleList([]) });
export const Loading = story({ list: sampleList(loading) });
export const Failed = story({ list: sampleList(failedRemote()) });
