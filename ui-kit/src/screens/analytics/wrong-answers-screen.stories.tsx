import type { Meta } from '@storybook/react-vite';
import { loading } from '../../model/remote.ts';
import { failedRemote } from '../../stories/actions.ts';
import { sampleInsights } from '../../stories/analytics.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { WrongAnswersScreen } from './wrong-answers-screen.tsx';

export default { title: 'Screens/Analytics/Common wrong answers' } satisfies Meta;

const story = screenStories(WrongAnswersScreen, (say) =>
  sampleInsights([
    { challengeId: 'gate', challenge: say('The gate', 'البوّابة'), answer: 'hisn{decoy}', isQuiz: false, learners: 12 },
  ]),
);

export const Ready = story();
export const Empty = story(sampleInsights([]));
export const Loading = story(sampleInsights(loading));
export const Failed = story(sampleInsights(failedRemote()));
