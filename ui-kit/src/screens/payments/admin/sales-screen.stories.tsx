import type { Meta } from '@storybook/react-vite';
import { loading } from '../../../model/remote.ts';
import { failedRemote } from '../../../stories/actions.ts';
import { sampleList } from '../../../stories/lists.ts';
import { CUSTOMER, sampleOrder } from '../../../stories/sample-sales.ts';
import { screenStories } from '../../../stories/screen-stories.tsx';
import { SalesScreen } from './sales-screen.tsx';

export default { title: 'Screens/Sales/Orders' } satisfies Meta;

const story = screenStories(SalesScreen, () => ({ list: sampleList([{ ...sampleOrder, ...CUSTOMER }]) }));

export const Ready = story();
export const Empty = story({ list: sampleList([]) });
export const Loading = story({ list: sampleList(loading) });
export const Failed = story({ list: sampleList(failedRemote()) });
