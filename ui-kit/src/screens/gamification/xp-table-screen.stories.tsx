import type { Meta } from '@storybook/react-vite';
import { DEFAULT_XP_TABLE } from '@hisn/domain';
import { loading, ready } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { XpTableScreen } from './xp-table-screen.tsx';

export default { title: 'Screens/Gamification/XP table' } satisfies Meta;

const story = screenStories(XpTableScreen, () => ({ item: ready(DEFAULT_XP_TABLE), save: idleAction() }));

export const Ready = story();
export const Loading = story({ item: loading });
export const Failed = story({ item: failedRemote() });
