import type { Learner } from '../access/caller.ts';
import type { FileReply } from '../contract/endpoint.ts';
import type { Input } from '../contract/endpoints.ts';
import type { SubscriberRow } from '../contract/newsletter.ts';
import type { Ports } from '../ports.ts';
import { exportList, WHOLE_LIST } from '../spreadsheets/export-list.ts';
import type { ExportColumn } from '../spreadsheets/table-of.ts';

const COLUMNS: ExportColumn<SubscriberRow>[] = [
  { en: 'Email', ar: 'البريد الإلكتروني', cell: (row) => row.email },
  { en: 'Language', ar: 'اللغة', cell: (row) => row.language },
  { en: 'Requested', ar: 'تاريخ الطلب', cell: (row) => new Date(row.requestedAt) },
  { en: 'Confirmed', ar: 'تاريخ التأكيد', cell: (row) => (row.confirmedAt ? new Date(row.confirmedAt) : null) },
];

export const exportSubscribers =
  (ports: Ports) =>
  async (admin: Learner, query: Input<'GET /api/admin/newsletter/subscribers'>): Promise<FileReply> => {
    const { items: rows } = await ports.subscribers.list({ ...query, ...WHOLE_LIST });
    return exportList(ports, admin, {
      name: 'newsletter-subscribers',
      action: 'subscriber.export',
      columns: COLUMNS,
      rows,
    });
  };
