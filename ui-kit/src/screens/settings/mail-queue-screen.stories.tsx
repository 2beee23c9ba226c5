import type { Meta } from '@storybook/react-vite';
import type { QueuedMail } from '@hisn/application/contract/settings.ts';
import { loading } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { sampleList } from '../../stories/lists.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { MailQueueScreen } from './mail-queue-screen.tsx';

export default { title: 'Screens/Settings/Mail queue' } satisfies Meta;

const story = screenStories(MailQueueScreen, (say) => ({
  list: sampleList<QueuedMail>([
    {
      id: 1,
      to: 'maryam@example.org',
      subject: say('Reset your password', 'إعادة تعيين كلمة المرور'),
      status: 'retrying',
      attempts: 3,
      lastError: 'Connection timeout',
      queuedAt: '2026-11-02T08:00:00Z',
    },
  ]),
  retry: idleAction(),
  remove: idleAction(),
}));

export const Ready = story();
export const Empty = story({ list: sampleList<QueuedMail>([]) });
export const Loading = story({ list: sampleList<QueuedMail>(loading) });
export const Failed = story({ list: sampleList<QueuedMail>(failedRemote()) });
