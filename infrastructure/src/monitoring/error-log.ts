import type { ErrorLog } from '@hisn/application/monitoring/ports.ts';
import { LOG_RETENTION } from '@hisn/domain';
import { containsWords, pageOfRows } from '../database/page-of-rows.ts';
import { json, sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';

export const createErrorLog = ({ db, clock }: Platform): ErrorLog => ({
  has: (id) => db.value(sql`SELECT EXISTS (SELECT FROM error_groups WHERE id = ${id})`),
  async add({ groupId, source, type, message, userId, requestId, path, stack, userAgent, details }) {
    const now = clock.now();
    await db.run(sql`
      WITH counted AS (
        INSERT INTO error_groups AS old (id, source, type, message, first_seen_at, last_seen_at, request_id)
        VALUES (${groupId}, ${source}, ${type}, ${message}, ${now}, ${now}, ${requestId})
        ON CONFLICT (id) DO UPDATE SET count = old.count + 1, last_seen_at = ${now}, request_id = ${requestId}, status = 'open'
        RETURNING id
      ), trimmed AS (
        DELETE FROM error_events WHERE id IN (
          SELECT id FROM error_events WHERE group_id = (SELECT id FROM counted) ORDER BY id DESC OFFSET ${LOG_RETENTION.eventsPerError - 1})
      )
      INSERT INTO error_events (group_id, user_id, request_id, path, stack, user_agent, details, at)
      SELECT id, ${userId}::uuid, ${requestId}, ${path}, ${stack}, ${userAgent}, ${json(details)}, ${now} FROM counted`);
  },
  list: ({ search, source, status, ...query }) =>
    pageOfRows(db, query, {
      select: sql`id, source, type, message, count, first_seen_at, last_seen_at, request_id, status`,
      from: sql`error_groups`,
      where: [
        search &&
          sql`${containsWords(sql`lower(type || ' ' || message)`, search) ?? sql`true`} OR id IN (SELECT group_id FROM error_events WHERE request_id = ${search})`,
        source && sql`source = ${source}`,
        status && sql`status = ${status}`,
      ],
      sorts: { lastSeenAt: sql`last_seen_at`, firstSeenAt: sql`first_seen_at`, count: sql`count` },
      tieBreak: sql`id`,
    }),
  events: (groupId) =>
    db.rows(sql`
      SELECT event.id, at, request_id, username, path, stack, user_agent, details
      FROM error_events AS event LEFT JOIN users ON users.id = user_id WHERE group_id = ${groupId} ORDER BY event.id DESC`),
  setStatus: async (id, status) => (await db.run(sql`UPDATE error_groups SET status = ${status} WHERE id = ${id}`)) > 0,
  async removeOlderThan(moment) {
    await db.run(sql`DELETE FROM error_groups WHERE last_seen_at < ${moment}`);
    await db.run(sql`DELETE FROM error_events WHERE at < ${moment}`);
  },
});
