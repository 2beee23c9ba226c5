import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { InvitationScreen } from './invitation-screen.tsx';

export default { title: 'Screens/Rosters/Invitation' } satisfies Meta;

const story = screenStories(InvitationScreen, () => ({
  invitation: ready({
    email: 'maryam@example.org',
    fullName: 'مريم البلوشي',
    username: 'maryam',
    className: 'Networks 101',
  }),
  enterCode: idleAction(),
  accept: idleAction(),
}));

export const Ready = story();
export const Spent = story({ invitation: failedRemote('link-not-valid') });
export const Loading = story({ invitation: loading });
