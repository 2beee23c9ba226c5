import type { Meta } from '@storybook/react-vite';
import { loading } from '../../model/remote.ts';
import { failedRemote } from '../../stories/actions.ts';
import { sampleInsights } from '../../stories/analytics.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { MissedQuestionsScreen } from './missed-questions-screen.tsx';

export default { title: 'Screens/Analytics/Most-missed questions' } satisfies Meta;

const story = screenStories(MissedQuestionsScreen, (say) =>
  sampleInsights([
    {
      id: 'ssh',
      prompt: say('Which port does `ssh` use?', 'ما منفذ `ssh`؟'),
      source: say('Ports', 'المنافذ'),
      typed: true,
      answered: 40,
      missed: 14,
      missRate: 35,
      wrongAnswers: [
        { answer: '23', learners: 9 },
        { answer: '<img src=x>', learners: 1 },
      ],
    },
  ]),
);

export const Ready = story();
export const Empty = story(sampleInsights([]));
export const Loading = story(sampleInsights(loading));
export const Failed = story(sampleInsights(failedRemote()));
