import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../model/remote.ts';
import { failedAction, failedRemote, idleAction } from '../../stories/actions.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { CategoriesScreen } from './categories-screen.tsx';

export default { title: 'Screens/Gamification/Categories' } satisfies Meta;

const rules = { categories: [{ id: 'code', name: { en: 'Code', ar: 'الشفرة' }, icon: 'code', tone: 'violet' }] };

const story = screenStories(CategoriesScreen<typeof rules>, () => ({
  of: 'daily-challenges' as const,
  item: ready(rules),
  save: idleAction(),
}));

export const Ready = story();
export const InUse = story({
  of: 'achievements',
  save: failedAction('category-not-empty', { params: { name: 'Code' } }),
});
export const Loading = story({ item: loading });
export const Failed = story({ item: failedRemote() });
