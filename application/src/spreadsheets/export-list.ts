import type { Learner } from '../access/caller.ts';
import type { FileReply } from '../contract/endpoint.ts';
import type { Ports } from '../ports.ts';
import { tableOf, type ExportColumn } from './table-of.ts';

/** The paging that takes a whole list. It is the most that a spreadsheet program opens, less the header. */
export const WHOLE_LIST = { limit: 1_048_575, offset: 0 } as const;

interface List<Row> {
  /** Of the file. */
  readonly name: string;
  /** With `subject`, what the admin log calls the export. */
  readonly action: string;
  readonly subject?: string;
  readonly columns: readonly ExportColumn<Row>[];
  readonly rows: readonly Row[];
}

/** A list of people as CSV. It takes their details off the site, so it is logged. */
export async function exportList<Row>(
  { adminLog, spreadsheets }: Ports,
  admin: Learner,
  { name, action, subject = '', columns, rows }: List<Row>,
): Promise<FileReply> {
  await adminLog.record({ actorId: admin.id, action, subject, after: { rows: rows.length } });
  return spreadsheets.write(tableOf(name, admin.language, columns, rows), 'csv');
}
