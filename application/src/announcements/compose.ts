import { Refusal, TIERS } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import type { AudienceKind, Wording } from '../contract/announcements.ts';
import type { Input, Result } from '../contract/endpoints.ts';
import { announcement } from '../notifications/notification-kind.ts';
import type { Ports } from '../ports.ts';
import { announcementJob, keyOf, noticeOf } from './deliver.ts';

export const composingOptions =
  ({ announcements, rosters, classes }: Ports) =>
  async (): Promise<Result<'GET /api/admin/notifications/options'>> => ({
    templates: await announcements.templates(),
    groups: await rosters.groups(),
    classes: await classes.running(),
  });

async function nameOf(ports: Ports, audience: AudienceKind, target: string): Promise<string | undefined> {
  if (audience === 'all') return '';
  if (audience === 'class') return (await ports.classes.running()).find(({ id }) => id === target)?.name;
  return (audience === 'tier' ? TIERS : await ports.rosters.groups()).find((name) => name === target);
}

export const sendAnnouncement =
  (ports: Ports) =>
  async (admin: Learner, form: Input<'POST /api/admin/notifications'>): Promise<{ id: string }> => {
    const { announcements, jobs, adminLog, clock, atomically } = ports;
    const { audience, target, pinned, sendAt: at, expiresAt, ...wording } = form;
    const sendAt = at ?? clock.now();
    if (at && at <= clock.now()) throw Refusal.ofField('sendAt', 'must-be-later');
    if (expiresAt && expiresAt <= sendAt) throw Refusal.ofField('expiresAt', 'must-be-later');
    const audienceName = await nameOf(ports, audience, target);
    if (audienceName === undefined) throw Refusal.ofField('target', 'no-such-audience');

    return atomically(async () => {
      const id = await announcements.add({ wording, audience, target, audienceName, pinned, sendAt, expiresAt });
      await jobs.schedule(announcementJob, id, { key: id, at: at ?? undefined });
      await adminLog.record({ actorId: admin.id, action: 'notification.send', subject: id, after: form });
      return { id };
    });
  };

export const sendTest =
  ({ notifications, adminLog, atomically }: Ports) =>
  (admin: Learner, wording: Wording): Promise<void> =>
    atomically(async () => {
      await notifications.send(admin.id, announcement, noticeOf(wording));
      await adminLog.record({ actorId: admin.id, action: 'notification.test', subject: '', after: wording });
    });

export const withdrawAnnouncement =
  ({ announcements, notifications, adminLog, atomically }: Ports) =>
  (admin: Learner, { id }: { id: string }): Promise<void> =>
    atomically(async () => {
      if (!(await announcements.withdraw(id))) throw new Refusal('not-found');
      await notifications.withdraw(keyOf(id));
      await adminLog.record({ actorId: admin.id, action: 'notification.withdraw', subject: id });
    });

export const saveTemplate =
  ({ announcements, adminLog, atomically }: Ports) =>
  (admin: Learner, template: Input<'POST /api/admin/notification-templates'>): Promise<void> =>
    atomically(async () => {
      const { name, ...wording } = template;
      const subject = await announcements.saveTemplate(name, wording);
      await adminLog.record({ actorId: admin.id, action: 'notification-template.save', subject, after: template });
    });

export const removeTemplate =
  ({ announcements, adminLog, atomically }: Ports) =>
  (admin: Learner, { id }: { id: string }): Promise<void> =>
    atomically(async () => {
      if (!(await announcements.removeTemplate(id))) throw new Refusal('not-found');
      await adminLog.record({ actorId: admin.id, action: 'notification-template.delete', subject: id });
    });
