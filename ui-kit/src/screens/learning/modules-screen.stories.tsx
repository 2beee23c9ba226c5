import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../model/remote.ts';
import { failedRemote } from '../../stories/actions.ts';
import { sampleModules } from '../../stories/sample-learning.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { ModulesScreen, NO_FILTERS } from './modules-screen.tsx';

export default { title: 'Screens/Learning/Modules' } satisfies Meta;

const story = screenStories(ModulesScreen, (say) => ({
  modules: ready({ items: sampleModules(say).slice(0, 3), total: 3, locked: 11, slotsLeft: 1 }),
  filters: NO_FILTERS,
  filter: () => undefined,
  paging: { limit: 24, offset: 0, onChange: () => undefined },
}));

export const Ready = story();
export const Loading = story({ modules: loading });
export const Empty = story({ modules: ready({ items: [], total: 0, locked: 0, slotsLeft: null }) });
export const Failed = story({ modules: failedRemote() });
