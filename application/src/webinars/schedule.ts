import { isOpenToJoin, Refusal, remindersDue, webinarState, type Language } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import type { FileReply } from '../contract/endpoint.ts';
import type { Input, Result } from '../contract/endpoints.ts';
import type { WebinarForm } from '../contract/webinars.ts';
import type { Ports } from '../ports.ts';
import { exportList } from '../spreadsheets/export-list.ts';
import type { ExportColumn } from '../spreadsheets/table-of.ts';
import { fillSeats } from './attend.ts';
import { announce } from './notices.ts';
import type { Registrant, StoredWebinar } from './ports.ts';

const STATUS = { seated: { en: 'Registered', ar: 'مسجَّل' }, waiting: { en: 'Waiting', ar: 'في قائمة الانتظار' } };
const columnsIn = (language: Language): ExportColumn<Registrant>[] => [
  { en: 'Name', ar: 'الاسم', cell: (row) => row.fullName },
  { en: 'E-mail', ar: 'البريد الإلكتروني', cell: (row) => row.email },
  { en: 'Status', ar: 'الحالة', cell: (row) => STATUS[row.seated ? 'seated' : 'waiting'][language] },
];

async function locked({ webinars }: Ports, id: string): Promise<StoredWebinar> {
  const webinar = await webinars.lock(id);
  if (!webinar) throw new Refusal('webinar-not-found');
  return webinar;
}

/** Taking it out of sight would leave them waiting for something that is gone. */
function refuseIfAwaited({ clock }: Ports, webinar: StoredWebinar): void {
  if (webinar.seated + webinar.waiting > 0 && isOpenToJoin(webinarState(webinar, clock.now())))
    throw new Refusal('webinar-has-registrations');
}

export const listAllWebinars =
  ({ webinars, clock }: Ports) =>
  async (_admin: Learner, query: Input<'GET /api/admin/webinars'>): Promise<Result<'GET /api/admin/webinars'>> => {
    const { items, total } = await webinars.list(query);
    return { total, items: items.map((webinar) => ({ ...webinar, state: webinarState(webinar, clock.now()) })) };
  };

export const createWebinar =
  ({ atomically, webinars, secrets, adminLog }: Ports) =>
  (admin: Learner, form: WebinarForm): Promise<{ id: string }> =>
    atomically(async () => {
      const id = secrets.uuid();
      await webinars.save(id, form);
      await adminLog.record({ actorId: admin.id, action: 'webinar.create', subject: id, after: form });
      return { id };
    });

/** Lowering the capacity takes nobody's seat. */
export const changeWebinar =
  (ports: Ports) =>
  (admin: Learner, { id, ...form }: Input<'PUT /api/admin/webinars/{id}'>): Promise<void> =>
    ports.atomically(async () => {
      const { webinars, webinarRegistrations: registrations, adminLog, clock } = ports;
      const before = await locked(ports, id);
      const after = { ...before, ...form };
      if (!after.published) refuseIfAwaited(ports, before);
      await webinars.save(id, form);
      await adminLog.record({ actorId: admin.id, action: 'webinar.update', subject: id, before, after });

      const [was, is] = [webinarState(before, clock.now()), webinarState(after, clock.now())];
      if (is === 'cancelled' && isOpenToJoin(was))
        await announce(ports, 'cancelled', after, await registrations.all(id));
      if (isOpenToJoin(is) && (was === 'cancelled' || after.startsAt.getTime() !== before.startsAt.getTime())) {
        await registrations.noteReminders(id, remindersDue(after.startsAt, clock.now()));
        await announce(ports, 'moved', after, await registrations.all(id));
      }
      await fillSeats(ports, after);
    });

export const deleteWebinar =
  (ports: Ports) =>
  (admin: Learner, { id }: { id: string }): Promise<void> =>
    ports.atomically(async () => {
      const before = await locked(ports, id);
      refuseIfAwaited(ports, before);
      await ports.webinars.remove(id);
      await ports.adminLog.record({ actorId: admin.id, action: 'webinar.delete', subject: id, before });
    });

export const exportRegistrations =
  (ports: Ports) =>
  async (admin: Learner, { id }: { id: string }): Promise<FileReply> => {
    const { slug: name } = await locked(ports, id);
    const [columns, rows] = [columnsIn(admin.language), await ports.webinarRegistrations.all(id)];
    return exportList(ports, admin, { name, action: 'webinar.export', subject: id, columns, rows });
  };
