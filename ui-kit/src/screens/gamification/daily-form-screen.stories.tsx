import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { sampleChoices } from '../../stories/analytics.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { DailyFormScreen, BLANK_DAILY, type DailyDraft } from './daily-form-screen.tsx';

export default { title: 'Screens/Gamification/Daily challenge form' } satisfies Meta;

const text = { en: 'Look closely', ar: 'دقّق النظر' };
const seeded: DailyDraft = {
  ...BLANK_DAILY,
  id: 'query',
  title: text,
  category: 'code',
  script: 'code',
  steps: [
    { type: 'information', title: text, content: text, codeSnippet: '' },
    { type: 'code', title: text, description: text, codeSnippet: '{{code}}', pickLine: true, answers: ['{{line}}'] },
  ],
};

const story = screenStories(DailyFormScreen, (say) => ({
  item: ready(BLANK_DAILY),
  choices: sampleChoices(say),
  save: idleAction(),
}));

export const New = story();
export const Seeded = story({ item: ready(seeded) });
export const Loading = story({ item: loading });
export const Failed = story({ item: failedRemote() });
