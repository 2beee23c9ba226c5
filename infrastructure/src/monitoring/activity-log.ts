import type { ActivityLog } from '@hisn/application/monitoring/ports.ts';
import { usernameKey } from '@hisn/domain';
import { pageOfRows } from '../database/page-of-rows.ts';
import { json, sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { matchingAccounts } from '../users/matching-accounts.ts';

export const createActivityLog = ({ db, clock }: Platform): ActivityLog => ({
  async add(userId, userAgent, entries) {
    await db.run(sql`
      INSERT INTO activity_log (user_id, type, data, user_agent, at)
      SELECT ${userId}, type, data, ${userAgent}, ${clock.now()} FROM jsonb_to_recordset(${json(entries)}) AS given (type text, data jsonb)`);
  },
  list: async ({ search, ...query }) =>
    pageOfRows(db, query, {
      select: sql`id, at, (SELECT username FROM users WHERE users.id = user_id), type, data, user_agent`,
      from: sql`activity_log`,
      where: [
        search && (await matchingAccounts(db, sql`user_id`, sql`strpos(username_key, ${usernameKey(search)}) > 0`)),
      ],
      sorts: { at: sql`at` },
      tieBreak: sql`id`,
    }),
  removeOlderThan: async (moment) => void (await db.run(sql`DELETE FROM activity_log WHERE at < ${moment}`)),
});
