import type { Meta } from '@storybook/react-vite';
import type { MailForm } from '@hisn/application/contract/settings.ts';
import { loading, ready } from '../../model/remote.ts';
import { failedAction, failedRemote, idleAction } from '../../stories/actions.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { idleProof } from '../security/security-samples.ts';
import { MailSettingsScreen } from './mail-settings-screen.tsx';

export default { title: 'Screens/Settings/Mail' } satisfies Meta;

const mail: MailForm = {
  source: 'settings',
  host: 'smtp.example.org',
  port: 587,
  security: 'starttls',
  username: 'hisn',
  hasPassword: true,
  from: '',
};

const story = screenStories(MailSettingsScreen, () => ({
  mail: ready(mail),
  save: idleAction(),
  test: idleAction(),
  proof: idleProof,
}));

export const Ready = story();
export const TestFailed = story({
  mail: ready({ ...mail, source: 'environment' }),
  test: failedAction('mail-not-sent', { params: { cause: 'Connection timeout' } }),
});
export const Failed = story({ mail: failedRemote() });
export const Loading = story({ mail: loading });
