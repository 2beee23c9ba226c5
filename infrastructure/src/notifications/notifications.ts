import { NOTIFICATIONS_CHANGED } from '@hisn/application/contract/notifications.ts';
import { notificationsDue } from '@hisn/application/notifications/jobs.ts';
import type { Audience, NewNotification, Notifications } from '@hisn/application/notifications/ports.ts';
import { siteSettings } from '@hisn/application/settings/site-settings.ts';
import { Refusal } from '@hisn/domain';
import { fewRows, prepared, sql, type Sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { tierColumn } from '../users/current-tier.ts';

/** To more accounts than this, one broadcast is cheaper than an event for each. */
const MOST_TOLD_SINGLY = 500;

const GIVEN =
  '"userId" uuid, kind text, params jsonb, key text, pinned boolean, at timestamptz, "expiresAt" timestamptz';

/** Gives each of `notifications` to the accounts `u` for which `accounts` holds. It may refer to their `"userId"`. */
export function insertNotifications(
  accounts: Sql,
  notifications: readonly (NewNotification & { userId?: string })[],
  now: Date,
): Sql {
  return sql`
    INSERT INTO notifications (user_id, kind, params, key, pinned, due_at, expires_at)
    SELECT u.id, kind, coalesce(params, 'null'), key, coalesce(pinned, false), coalesce(at, ${now}), "expiresAt"
    FROM users u, ${fewRows(notifications, GIVEN)} AS given WHERE ${accounts} ON CONFLICT DO NOTHING`;
}

export function createNotifications({ db, clock, live, jobs, settings }: Platform): Notifications {
  function accountsIn(to: Audience): Sql {
    if (typeof to === 'string' || !('tier' in to)) return sql`u.id = ANY(${[to].flat()}::uuid[])`;
    const [tier, { confirmEmail }] = [tierColumn({ settings, clock }), settings.get(siteSettings)];
    return sql`(u.confirmed_at IS NOT NULL OR ${!confirmEmail}) AND u.banned_at IS NULL AND ${to.tier}::text IN ('all', ${tier})`;
  }

  const inSight = (userId: string): Sql => sql`
    user_id = ${userId} AND dismissed_at IS NULL AND due_at <= ${clock.now()}
    AND (expires_at IS NULL OR expires_at > ${clock.now()})`;

  /** Runs a statement, and tells the accounts whose rows it changed. */
  async function change(statement: Sql): Promise<number> {
    const rows = await db.rows<{ userId: string }>(sql`${statement} RETURNING user_id`);
    const userIds = new Set(rows.map(({ userId }) => userId));
    if (userIds.size > MOST_TOLD_SINGLY) live.broadcast(NOTIFICATIONS_CHANGED);
    else for (const userId of userIds) live.toUser(userId, NOTIFICATIONS_CHANGED);
    return rows.length;
  }

  return {
    send: (to, kind, params, options = {}) =>
      db.atomically(async () => {
        const [now, { at }] = [clock.now(), options];
        if (at && at > now) await jobs.schedule(notificationsDue, undefined, { at, key: at.toISOString() });
        return change(insertNotifications(accountsIn(to), [{ kind: kind.name, params, ...options }], now));
      }),

    withdraw: async (key) => void (await change(sql`DELETE FROM notifications WHERE key = ${key}`)),

    list: (userId, { limit, offset }) =>
      db.value(
        prepared(sql`
          WITH shown AS (SELECT * FROM notifications WHERE ${inSight(userId)})
          SELECT json_build_object('total', count(*), 'unread', count(*) FILTER (WHERE read_at IS NULL), 'items', ARRAY(
            SELECT json_build_object('id', id, 'kind', kind, 'params', params, 'pinned', pinned,
                                     'read', read_at IS NOT NULL, 'createdAt', due_at)
            FROM shown ORDER BY pinned DESC, due_at DESC, position DESC LIMIT ${limit} OFFSET ${offset}))
          FROM shown`),
      ),

    async markRead(userId, id) {
      const marked = await change(sql`
        UPDATE notifications SET read_at = coalesce(read_at, ${clock.now()})
        WHERE ${inSight(userId)} AND ${id ? sql`id = ${id}` : sql`read_at IS NULL`}`);
      if (id && !marked) throw new Refusal('not-found');
    },

    async dismiss(userId, id) {
      const dismissed = await change(
        sql`UPDATE notifications SET dismissed_at = ${clock.now()} WHERE user_id = ${userId} AND id = ${id}`,
      );
      if (!dismissed) throw new Refusal('not-found');
    },

    async removeOlderThan(moment) {
      await db.run(sql`DELETE FROM notifications WHERE expires_at < ${moment} OR (due_at < ${moment} AND NOT pinned)`);
    },
  };
}
