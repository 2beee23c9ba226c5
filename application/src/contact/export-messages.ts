import type { Learner } from '../access/caller.ts';
import type { ContactMessage } from '../contract/contact.ts';
import type { FileReply } from '../contract/endpoint.ts';
import type { Input } from '../contract/endpoints.ts';
import type { Ports } from '../ports.ts';
import { exportList, WHOLE_LIST } from '../spreadsheets/export-list.ts';
import type { ExportColumn } from '../spreadsheets/table-of.ts';

const COLUMNS: ExportColumn<ContactMessage>[] = [
  { en: 'Received', ar: 'تاريخ الوصول', cell: (row) => new Date(row.receivedAt) },
  { en: 'Name', ar: 'الاسم', cell: (row) => row.name },
  { en: 'Email', ar: 'البريد الإلكتروني', cell: (row) => row.email },
  { en: 'Topic', ar: 'الموضوع', cell: (row) => row.topic },
  { en: 'Message', ar: 'الرسالة', cell: (row) => row.message },
  { en: 'Language', ar: 'اللغة', cell: (row) => row.language },
  { en: 'Status', ar: 'الحالة', cell: (row) => row.status },
];

export const exportMessages =
  (ports: Ports) =>
  async (admin: Learner, query: Input<'GET /api/admin/contact-messages'>): Promise<FileReply> => {
    const { items: rows } = await ports.contactMessages.list({ ...query, ...WHOLE_LIST });
    return exportList(ports, admin, {
      name: 'contact-messages',
      action: 'contact-message.export',
      columns: COLUMNS,
      rows,
    });
  };
