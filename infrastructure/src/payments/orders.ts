import type { Order, Orders } from '@hisn/application/payments/ports.ts';
import { latinDigits, Refusal } from '@hisn/domain';
import type { Database } from '../database/database.ts';
import { containsWords, pageOfRows } from '../database/page-of-rows.ts';
import { join, json, raw, sql, type Sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { matchingAccounts } from '../users/matching-accounts.ts';

const columnOf = (field: string): Sql => raw(field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));

/** An order's or an invoice's number as it is written on a transfer, or else words of the customer's name or address. */
async function matching(db: Database, search: string): Promise<Sql | undefined> {
  const [, series = '', digits] = /^(ord|inv)?[\s-]*(\d{1,9})$/i.exec(latinDigits(search)) ?? [];
  const number = Number(digits);
  if (series.toLowerCase() === 'ord') return sql`o.number = ${number}`;
  if (series) return sql`o.id = (SELECT order_id FROM invoices WHERE kind = 'invoice' AND number = ${number})`;
  const named = containsWords(sql`search_name || ' ' || email`, search);
  const byName = named && (await matchingAccounts(db, sql`o.learner_id`, named));
  return digits ? sql`o.number = ${number} OR ${byName}` : byName;
}

export const createOrders = ({ db, clock }: Platform): Orders => ({
  add: (order, expiresAt) =>
    db.row(sql`
      INSERT INTO orders (learner_id, request_id, kind, method, basket, lines, benefit, discount, delivery_fee, total,
                          code_id, buyer, session, renewal_id, created_at, expires_at)
      SELECT ${order.learnerId}, ${order.requestId ?? null}, ${order.kind}, ${order.method}, ${json(order.basket)},
             ${json(order.lines)}, ${order.benefit}, ${order.discount}, ${order.deliveryFee}, ${order.total},
             ${order.codeId ?? null}, ${json(order.buyer)}, ${order.session ?? null}, ${order.renewalId ?? null},
             ${clock.now()}, ${expiresAt}
      WHERE NOT EXISTS (SELECT FROM orders WHERE session = ${order.session ?? null} AND method = ${order.method})
      ON CONFLICT DO NOTHING RETURNING *`),

  find: (id) => db.row(sql`SELECT * FROM orders WHERE id = ${id}`),

  async lock(id) {
    const order = await db.row<Order>(sql`SELECT * FROM orders WHERE id = ${id} FOR NO KEY UPDATE`);
    if (!order) throw new Refusal('not-found');
    return order;
  },

  async update(id, changes) {
    const settings = Object.entries(changes).map(
      ([field, value]) => sql`${columnOf(field)} = ${field === 'received' ? json(value) : value}`,
    );
    await db.run(sql`UPDATE orders SET ${join(settings)} WHERE id = ${id}`);
  },

  remove: async (id) => void (await db.run(sql`DELETE FROM orders WHERE id = ${id}`)),

  ofRequest: (learnerId, requestId) =>
    db.row(sql`SELECT * FROM orders WHERE learner_id = ${learnerId} AND request_id = ${requestId}`),

  atGateway: (gateway, session, reference) =>
    db.row(sql`
      SELECT * FROM orders WHERE method = ${gateway} AND (session = ${session ?? null} OR reference = ${reference ?? null})`),

  pendingOf: (learnerId) => db.rows(sql`SELECT * FROM orders WHERE learner_id = ${learnerId} AND state = 'pending'`),

  due: (limit) => db.rows(sql`SELECT * FROM orders WHERE check_at <= ${clock.now()} ORDER BY check_at LIMIT ${limit}`),

  of: (learnerId, paging) =>
    pageOfRows(
      db,
      { ...paging, sort: 'number', order: 'desc' },
      {
        select: sql`*`,
        from: sql`orders`,
        where: [sql`learner_id = ${learnerId}`],
        sorts: { number: sql`number` },
        tieBreak: sql`id`,
      },
    ),

  list: async ({ search, state, kind, method, ...query }) =>
    pageOfRows(db, query, {
      select: sql`o.id, o.number, o.kind, o.state, o.method, o.lines, o.total, o.created_at, u.username, u.email`,
      from: sql`orders o LEFT JOIN users u ON u.id = o.learner_id`,
      where: [
        await matching(db, search),
        state && sql`o.state = ${state}`,
        kind && sql`o.kind = ${kind}`,
        method && sql`o.method = ${method}`,
      ],
      sorts: { number: sql`o.number`, total: sql`o.total` },
      tieBreak: sql`o.number`,
    }),

  async addRefund({ orderId, amount, reason, takenBack, actorId }) {
    await db.run(sql`
      INSERT INTO refunds (order_id, amount, reason, taken_back, actor_id, refunded_at)
      VALUES (${orderId}, ${amount}, ${reason}, ${json(takenBack)}, ${actorId}, ${clock.now()})`);
  },

  refunds: async ({ search, ...query }) =>
    pageOfRows(db, query, {
      select: sql`r.id, r.order_id, o.number AS order_number, u.username, u.email, r.amount, r.reason, r.taken_back,
                  r.refunded_at, (SELECT username FROM users WHERE id = r.actor_id) AS refunded_by`,
      from: sql`refunds r JOIN orders o ON o.id = r.order_id LEFT JOIN users u ON u.id = o.learner_id`,
      where: [await matching(db, search)],
      sorts: { refundedAt: sql`r.refunded_at`, amount: sql`r.amount` },
      tieBreak: sql`r.id`,
    }),

  superAdminIds: () =>
    db.value(sql`SELECT ARRAY(SELECT id::text FROM users WHERE role = 'super-admin' AND banned_at IS NULL)`),
});
