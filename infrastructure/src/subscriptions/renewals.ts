import type { Renewals } from '@hisn/application/subscriptions/ports.ts';
import { empty, sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { RUNNING } from './terms.ts';

export const createRenewals = ({ db, clock }: Platform): Renewals => ({
  async add({ id, gateway, learnerId, orderId, state, price, chargeAt, checkAt }) {
    await db.run(sql`
      INSERT INTO renewals (id, gateway, learner_id, order_id, state, price, charge_at, check_at)
      VALUES (${id}, ${gateway}, ${learnerId}, ${orderId}, ${state}, ${price}, ${chargeAt}, ${checkAt})`);
  },

  find: (id) => db.row(sql`SELECT * FROM renewals WHERE id = ${id}`),
  runningFor: (learnerId) => db.row(sql`SELECT * FROM renewals WHERE learner_id = ${learnerId} AND ${RUNNING}`),

  async update(id, { state, chargeAt, checkAt }) {
    await db.run(sql`
      UPDATE renewals SET state = ${state}, charge_at = ${chargeAt}, check_at = ${checkAt}
      WHERE id = ${id} AND (${RUNNING} OR (state = 'stopping' AND ${state}::text IN ('stopping', 'ended')))`);
  },

  markStopping: (learnerId) =>
    db.rows(sql`
      UPDATE renewals SET state = 'stopping', check_at = ${clock.now()}
      WHERE ${RUNNING} ${learnerId ? sql`AND learner_id = ${learnerId}` : empty} RETURNING *`),

  due: (limit) =>
    db.rows(
      sql`SELECT * FROM renewals WHERE state <> 'ended' AND check_at <= ${clock.now()} ORDER BY check_at LIMIT ${limit}`,
    ),
});
