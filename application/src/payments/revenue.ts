import {
  addDays,
  BAISA_IN_RIAL,
  daysBetween,
  invoiceReference,
  orderReference,
  startOfMonth,
  type Day,
} from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import type { FileReply } from '../contract/endpoint.ts';
import type { Input } from '../contract/endpoints.ts';
import type { Revenue } from '../contract/sales.ts';
import type { Ports } from '../ports.ts';
import { tableOf, type ExportColumn } from '../spreadsheets/table-of.ts';
import { siteDay } from './issue-invoice.ts';
import type { BookEntry } from './ports.ts';

type Period = Input<'GET /api/admin/revenue'>;

const MAX_DAYS_SHOWN = 92;
const MAX_MONTHS_SHOWN = 120;

const COLUMNS: ExportColumn<BookEntry>[] = [
  { en: 'Number', ar: 'الرقم', cell: ({ kind, number }) => invoiceReference(kind, number) },
  { en: 'Date', ar: 'التاريخ', cell: ({ day }) => day },
  { en: 'Order', ar: 'الطلب', cell: ({ orderNumber }) => orderReference(orderNumber) },
  { en: 'Customer', ar: 'العميل', cell: ({ buyerName }) => buyerName },
  { en: 'Customer’s VAT number', ar: 'الرقم الضريبي للعميل', cell: ({ buyerVatNumber }) => buyerVatNumber },
  { en: 'Sold', ar: 'المبيع', cell: ({ sold }) => sold },
  { en: 'Method', ar: 'طريقة الدفع', cell: ({ method }) => method },
  { en: 'Net (OMR)', ar: 'الصافي (ر.ع.)', cell: ({ total, vat }) => (total - vat) / BAISA_IN_RIAL },
  { en: 'VAT (OMR)', ar: 'الضريبة (ر.ع.)', cell: ({ vat }) => vat / BAISA_IN_RIAL },
  { en: 'Total (OMR)', ar: 'الإجمالي (ر.ع.)', cell: ({ total }) => total / BAISA_IN_RIAL },
];

function daysOf(ports: Ports, period: Period): { from: Day; to: Day } {
  const to = period.to ?? siteDay(ports);
  const from = period.from ?? addDays(to, -29);
  return from <= to ? { from, to } : { from: to, to: from };
}

function stepsOf(from: Day, to: Day, by: 'day' | 'month'): string[] {
  if (by === 'day') return Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index));
  return Array.from({ length: MAX_MONTHS_SHOWN }, (_, index) => startOfMonth(to, index + 1 - MAX_MONTHS_SHOWN))
    .map((day) => day.slice(0, 7))
    .filter((month) => month >= from.slice(0, 7));
}

export const describeRevenue =
  (ports: Ports) =>
  async (_admin: Learner, period: Period): Promise<Revenue> => {
    const { from, to } = daysOf(ports, period);
    const by = daysBetween(from, to) < MAX_DAYS_SHOWN ? 'day' : 'month';
    const sums = await ports.invoices.revenue(from, to, by);
    const amounts = new Map(sums.byPeriod.map(({ name, amount }) => [name, amount]));
    const byPeriod = stepsOf(from, to, by).map((name) => ({ name, amount: amounts.get(name) ?? 0 }));
    return { ...sums, from, to, byPeriod, net: sums.sales - sums.refunds - sums.vat };
  };

/** Credit notes are negative, so that each column adds up to the period's figure. */
export const exportRevenue =
  (ports: Ports) =>
  async ({ id: actorId, language }: Learner, period: Period): Promise<FileReply> => {
    const { from, to } = daysOf(ports, period);
    const entries = await ports.invoices.between(from, to);
    await ports.adminLog.record({ actorId, action: 'revenue.export', subject: `${from}/${to}` });
    return ports.spreadsheets.write(tableOf(`revenue-${from}-${to}`, language, COLUMNS, entries), 'csv');
  };
