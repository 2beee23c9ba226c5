import type { ListedUser, UserPorts } from '@hisn/application/users/ports.ts';
import { containsWords, pageOfRows } from '../database/page-of-rows.ts';
import { raw, sql, type Sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { tierColumn } from './current-tier.ts';
import { FORGOTTEN_BY_RESET } from './earned-tables.ts';

/** `accountStatus` of `users u`, for filtering. */
const ACCOUNT_STATUS = sql`
  CASE WHEN u.banned_at IS NOT NULL THEN 'banned' WHEN u.confirmed_at IS NOT NULL THEN 'active'
       WHEN u.password_hash IS NULL THEN 'invited' ELSE 'unconfirmed' END`;

export function userAdapters({ db, clock, settings }: Platform): UserPorts {
  const tier = (): Sql => tierColumn({ settings, clock });

  /** Apart from finding the page, so that the joins are made for its rows only. */
  const describe = (ids: readonly string[]): Promise<ListedUser[]> =>
    db.rows(sql`
      SELECT u.id, u.email, u.username, u.full_name, u.role, u.hidden, u.created_at AS joined_at, ${tier()} AS tier,
             ${ACCOUNT_STATUS} AS status, r.group_name AS "group", coalesce(s.points, 0) AS points, seen.*
      FROM unnest(${[...ids]}::uuid[]) WITH ORDINALITY AS chosen (id, position) JOIN users u USING (id)
      LEFT JOIN roster_entries r ON r.user_id = u.id LEFT JOIN standings s ON s.learner_id = u.id,
      LATERAL (SELECT max(last_seen_at) AS last_seen_at, count(*) FILTER (WHERE expires_at > ${clock.now()}) AS sign_ins
               FROM sign_ins WHERE user_id = u.id) AS seen
      ORDER BY position`);

  return {
    userDirectory: {
      async list({ search, role, status, group, ...query }) {
        const { items, total } = await pageOfRows<{ id: string }, typeof query.sort>(db, query, {
          select: sql`u.id`,
          from: sql`users u`,
          where: [
            containsWords(sql`u.search_name || ' ' || u.email`, search),
            role && sql`u.role = ${role}`,
            status && sql`${ACCOUNT_STATUS} = ${status}`,
            query.tier && sql`${tier()} = ${query.tier}`,
            group && sql`u.id IN (SELECT user_id FROM roster_entries WHERE group_name = ${group})`,
          ],
          sorts: {
            joinedAt: sql`u.created_at`,
            username: sql`u.username_key COLLATE "C"`,
            email: sql`u.email COLLATE "C"`,
          },
          tieBreak: sql`u.id`,
        });
        return { items: await describe(items.map(({ id }) => id)), total };
      },

      find: async (id) => (await describe([id]))[0] ?? null,

      async forget(id, parts) {
        for (const [table, column] of parts.flatMap((part) => Object.entries(FORGOTTEN_BY_RESET[part]))) {
          await db.run(sql`DELETE FROM ${raw(table)} WHERE ${raw(column)} = ${id}`);
        }
      },
    },
  };
}
