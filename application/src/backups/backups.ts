import { hourIn, isBackupDue, Refusal } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import type { FileReply } from '../contract/endpoint.ts';
import type { Input } from '../contract/endpoints.ts';
import { jobKind, type Job } from '../jobs/job.ts';
import type { Ports } from '../ports.ts';
import { requireRecentProof } from '../security/reauthenticate.ts';
import { siteSettings } from '../settings/site-settings.ts';

export const nightlyBackup = ({ backups, settings, users, clock }: Ports): Job => ({
  kind: jobKind('nightly-backup'),
  everySeconds: 3600,
  async run() {
    const now = clock.now();
    const last =
      (await backups.list()).find(({ reason }) => reason === 'nightly')?.createdAt ?? (await users.firstJoinedAt());
    if (!last) return;
    const hour = hourIn(settings.get(siteSettings).timeZone, now);
    if (isBackupDue((now.getTime() - last.getTime()) / 3_600_000, hour)) await backups.make('nightly');
  },
});

export const requestBackup =
  (ports: Ports) =>
  async (admin: Learner): Promise<{ name: string }> => {
    const name = await ports.backups.make('requested');
    await ports.adminLog.record({ actorId: admin.id, action: 'backup.create', subject: name });
    return { name };
  };

/** A backup holds the site's keys and every answer, so taking one away needs fresh proof. */
export const downloadBackup =
  (ports: Ports) =>
  async (admin: Learner, { name }: Input<'GET /api/admin/backups/{name}'>): Promise<FileReply> => {
    requireRecentProof(ports, admin);
    const bytes = await ports.backups.open(name);
    if (!bytes) throw new Refusal('not-found');
    await ports.adminLog.record({ actorId: admin.id, action: 'backup.download', subject: name });
    return { bytes, contentType: 'application/gzip', filename: name };
  };
