import type { Language, Localized } from '@hisn/domain';
import type { Cell, Table } from './ports.ts';

export interface ExportColumn<Row> extends Localized {
  readonly cell: (row: Row) => Cell;
}

export function tableOf<Row>(
  name: string,
  language: Language,
  columns: readonly ExportColumn<Row>[],
  rows: readonly Row[],
): Table {
  const header = columns.map((column) => column[language]);
  return { name, language, rows: [header, ...rows.map((row) => columns.map(({ cell }) => cell(row)))] };
}
