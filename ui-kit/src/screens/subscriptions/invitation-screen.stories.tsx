import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { MOMENT } from '../../stories/sample-sales.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { InvitationScreen } from './invitation-screen.tsx';

export default { title: 'Screens/Subscriptions/Invitation' } satisfies Meta;

const story = screenStories(InvitationScreen, () => ({
  invitation: ready({ name: 'Example Ltd', endsAt: MOMENT }),
  join: idleAction(),
}));

export const Ready = story();
export const Withdrawn = story({ invitation: failedRemote('seat-invitation-not-valid') });
export const Loading = story({ invitation: loading });
