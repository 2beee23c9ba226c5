import type { IssuedCertificate } from '@hisn/application/contract/certificates.ts';
import { loading } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { sampleList } from '../../stories/lists.ts';
import { sampleCertificate } from '../../stories/sample-progress.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { AdminCertificatesScreen } from './admin-certificates-screen.tsx';

export default { title: 'Screens/Certificates/Admin' };

const story = screenStories(AdminCertificatesScreen, (say) => ({
  list: sampleList([
    { ...sampleCertificate(say), holder: 'مريم البلوشي', username: 'maryam', percent: 85, revocationReason: '' },
  ]),
  revoke: idleAction(),
  restore: idleAction(),
}));

export const Ready = story();
export const Empty = story({ list: sampleList<IssuedCertificate>([]) });
export const Failed = story({ list: sampleList<IssuedCertificate>(failedRemote()) });
export const Loading = story({ list: sampleList<IssuedCertificate>(loading) });
