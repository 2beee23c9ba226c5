import type { Invoices } from '@hisn/application/payments/ports.ts';
import { json, jsonRows, sql, type Sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';

const takingsBy = (name: Sql): Sql =>
  jsonRows(sql`SELECT ${name} AS name, sum(total) AS amount FROM daily GROUP BY 1 ORDER BY 2 DESC, 1`);

export const createInvoices = ({ db, clock }: Platform): Invoices => ({
  async issue(kind, order, document) {
    const sign = kind === 'invoice' ? 1 : -1;
    await db.run(sql`
      WITH counter AS (
        INSERT INTO invoice_counters AS old (kind, last) VALUES (${kind}, 1)
        ON CONFLICT (kind) DO UPDATE SET last = old.last + 1 RETURNING last)
      INSERT INTO invoices (kind, number, order_id, learner_id, day, sold, method, total, vat, document, issued_at)
      SELECT ${kind}, last, ${order.id}, ${order.learnerId}, ${document.day}, ${order.kind}, ${order.method},
             ${sign * document.total}, ${sign * document.vat}, ${json(document)}, ${clock.now()}
      FROM counter`);
  },

  find: (id) => db.row(sql`SELECT * FROM invoices WHERE id = ${id}`),
  ofOrder: (orderId) => db.rows(sql`SELECT * FROM invoices WHERE order_id = ${orderId} ORDER BY kind DESC, number`),
  between: (from, to) =>
    db.rows(sql`
      SELECT kind, number, day, sold, method, total, vat, (document->'orderNumber')::integer AS order_number,
             document#>>'{buyer,name}' AS buyer_name, document#>>'{buyer,vatNumber}' AS buyer_vat_number
      FROM invoices WHERE day BETWEEN ${from} AND ${to} ORDER BY day, kind DESC, number`),

  revenue: (from, to, by) =>
    db.one(sql`
      WITH daily AS (
        SELECT day, kind, sold, method, sum(total) AS total, sum(vat) AS vat, count(*) AS documents
        FROM invoices WHERE day BETWEEN ${from} AND ${to} GROUP BY 1, 2, 3, 4)
      SELECT coalesce(sum(total) FILTER (WHERE kind = 'invoice'), 0)::bigint AS sales,
             coalesce(-sum(total) FILTER (WHERE kind = 'credit-note'), 0)::bigint AS refunds,
             coalesce(sum(vat), 0)::bigint AS vat,
             coalesce(sum(documents) FILTER (WHERE kind = 'invoice'), 0)::bigint AS invoices,
             ${takingsBy(by === 'day' ? sql`to_char(day, 'YYYY-MM-DD')` : sql`to_char(day, 'YYYY-MM')`)} AS by_period,
             ${takingsBy(sql`sold`)} AS by_kind,
             ${takingsBy(sql`method`)} AS by_method
      FROM daily`),
});
