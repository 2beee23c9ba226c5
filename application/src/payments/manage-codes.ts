import { BAISA_IN_RIAL, Refusal, saleCodeFrom, saleCodeKey, stripInvisible } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import type { FileReply } from '../contract/endpoint.ts';
import type { Input } from '../contract/endpoints.ts';
import { HIGHEST_CODE_VALUES, type SaleCodeRow } from '../contract/sales.ts';
import type { Ports } from '../ports.ts';
import { WHOLE_LIST } from '../spreadsheets/export-list.ts';
import { tableOf, type ExportColumn } from '../spreadsheets/table-of.ts';

const COLUMNS: ExportColumn<SaleCodeRow>[] = [
  { en: 'Code', ar: 'الرمز', cell: ({ code }) => code },
  { en: 'Kind', ar: 'النوع', cell: ({ kind }) => kind },
  { en: 'Value', ar: 'القيمة', cell: ({ kind, value }) => (kind === 'amount' ? value / BAISA_IN_RIAL : value) },
  { en: 'Label', ar: 'التسمية', cell: ({ label }) => label },
  { en: 'Uses', ar: 'مرّات الاستخدام', cell: ({ uses }) => uses },
  { en: 'Most uses', ar: 'أقصى عدد للاستخدام', cell: ({ maxUses }) => maxUses },
  { en: 'Expires', ar: 'تاريخ الانتهاء', cell: ({ expiresAt }) => (expiresAt ? new Date(expiresAt) : null) },
  { en: 'Active', ar: 'مفعَّل', cell: ({ active }) => active },
];

export const makeCodes =
  ({ saleCodes, secrets, adminLog, atomically }: Ports) =>
  async (admin: Learner, { code, count, ...terms }: Input<'POST /api/admin/codes'>): Promise<{ codes: string[] }> => {
    const limit = HIGHEST_CODE_VALUES[terms.kind];
    if (terms.value > limit) throw Refusal.ofField('value', 'code-value-too-high', { limit });
    if (code && (count > 1 || !/^[\p{L}\d]{4,40}$/u.test(saleCodeKey(code))))
      throw Refusal.ofField('code', 'code-malformed');

    const random = (): string => saleCodeFrom(secrets.digest(secrets.token()));
    const codes = code ? [stripInvisible(code).toUpperCase()] : Array.from({ length: count }, random);
    await atomically(async () => {
      await saleCodes.add(codes, terms);
      // A voucher is as good as money, so the log does not hold its text.
      await adminLog.record({
        actorId: admin.id,
        action: 'code.create',
        subject: terms.kind,
        after: { ...terms, count },
      });
    });
    return { codes };
  };

export const switchCode =
  ({ saleCodes, adminLog, atomically }: Ports) =>
  (admin: Learner, { id, active }: Input<'PATCH /api/admin/codes/{id}'>): Promise<void> =>
    atomically(async () => {
      if (!(await saleCodes.setActive(id, active))) throw new Refusal('not-found');
      await adminLog.record({ actorId: admin.id, action: 'code.update', subject: id, after: { active } });
    });

export const exportCodes =
  ({ saleCodes, spreadsheets, adminLog }: Ports) =>
  async ({ id: actorId, language }: Learner, query: Input<'GET /api/admin/codes/export'>): Promise<FileReply> => {
    const { items } = await saleCodes.list({ ...query, ...WHOLE_LIST });
    await adminLog.record({
      actorId,
      action: 'code.export',
      subject: query.kind ?? 'all',
      after: { rows: items.length },
    });
    return spreadsheets.write(tableOf('codes', language, COLUMNS, items), 'csv');
  };
