import type { Meta } from '@storybook/react-vite';
import { loading } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { sampleList } from '../../stories/lists.ts';
import { sampleProduct } from '../../stories/sample-sales.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { ProductsScreen } from './products-screen.tsx';

export default { title: 'Screens/Shop/Admin' } satisfies Meta;

const story = screenStories(ProductsScreen, () => ({
  list: sampleList([sampleProduct]),
  save: idleAction(),
  upload: idleAction(),
  remove: idleAction(),
}));

export const Ready = story();
export const Empty = story({ list: sampleList([]) });
export const Loading = story({ list: sampleList(loading) });
export const Failed = story({ list: sampleList(failedRemote()) });
