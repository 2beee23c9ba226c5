import type { Meta } from '@storybook/react-vite';
import type { ClassRow } from '@hisn/application/contract/teaching.ts';
import { loading } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { sampleList } from '../../stories/lists.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { TeachingScreen } from './teaching-screen.tsx';

export default { title: 'Screens/Classes/Teaching' } satisfies Meta;

const row = {
  id: '1',
  archived: false,
  teachers: ['سالم الحارثي'],
  learners: 28,
  assignments: 6,
  createdAt: '2026-09-01T08:00:00Z',
};

const story = screenStories(TeachingScreen, (say) => ({
  list: sampleList<ClassRow>([{ ...row, name: say('Networks 101', 'الشبكات 101') }]),
  create: idleAction(),
}));

export const Ready = story();
export const Empty = story({ list: sampleList<ClassRow>([]) });
export const Failed = story({ list: sampleList<ClassRow>(failedRemote()) });
export const Loading = story({ list: sampleList<ClassRow>(loading) });
