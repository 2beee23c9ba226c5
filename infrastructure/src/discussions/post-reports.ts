import type { PostReports } from '@hisn/application/discussions/ports.ts';
import { containsWords, pageOfRows } from '../database/page-of-rows.ts';
import { sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';

export const createPostReports = ({ db, clock }: Platform): PostReports => ({
  add: (reporterId, { id, reason, note }) =>
    db.value(sql`
      WITH added AS (
        INSERT INTO post_reports (post_id, reporter_id, reason, note, reported_at) VALUES (${id}, ${reporterId}, ${reason}, ${note}, ${clock.now()})
        ON CONFLICT (post_id, reporter_id) DO UPDATE SET reason = excluded.reason, note = excluded.note)
      SELECT NOT EXISTS (SELECT FROM post_reports WHERE post_id = ${id})`),

  list: ({ search, ...query }) =>
    pageOfRows(db, query, {
      select: sql`
        p.id, thread_id, starts_with(place, 'challenge:') AS at_challenge, starts_with(place, 'group:') AS in_group,
        (SELECT username FROM users WHERE users.id = p.author_id), body, reports, reasons, notes, reported_at`,
      from: sql`posts p JOIN threads t ON t.id = thread_id JOIN (
        SELECT post_id, count(*) AS reports, array_agg(DISTINCT reason) AS reasons, max(reported_at) AS reported_at,
          (array_remove(array_agg(note ORDER BY reported_at), ''))[1:10] AS notes
        FROM post_reports GROUP BY post_id) AS open ON post_id = p.id`,
      where: [containsWords(sql`p.search_text`, search)],
      sorts: { reportedAt: sql`reported_at`, reports: sql`reports` },
      tieBreak: sql`p.id`,
    }),

  clear: async (postId) => void (await db.run(sql`DELETE FROM post_reports WHERE post_id = ${postId}`)),
});
