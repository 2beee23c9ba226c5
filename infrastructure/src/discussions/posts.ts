import type { Posts } from '@hisn/application/discussions/ports.ts';
import { foldForSearch } from '@hisn/domain';
import { pageOfRows } from '../database/page-of-rows.ts';
import { sql, type Sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { authorColumn } from './author.ts';

const columns = (readerId: string | null): Sql => sql`
  id, thread_id, author_id, ${authorColumn(sql`author_id`, readerId)}, opening, body, spoiler, removed_by, created_at, edited_at`;

export const createPosts = ({ db, clock }: Platform): Posts => ({
  page: (readerId, threadId, paging) =>
    pageOfRows(
      db,
      { ...paging, sort: 'position', order: 'asc' },
      {
        select: columns(readerId),
        from: sql`posts`,
        where: [sql`thread_id = ${threadId}`],
        sorts: { position: sql`position` },
        tieBreak: sql`id`,
      },
    ),

  find: (id) => db.row(sql`SELECT ${columns(null)} FROM posts WHERE id = ${id}`),

  add: (threadId, authorId, { body, spoiler }) =>
    db.value(sql`
      WITH raised AS (UPDATE threads SET last_post_at = ${clock.now()} WHERE id = ${threadId})
      INSERT INTO posts (thread_id, author_id, opening, body, search_text, spoiler, created_at)
      VALUES (${threadId}, ${authorId}, NOT EXISTS (SELECT FROM posts WHERE thread_id = ${threadId}), ${body}, ${foldForSearch(body)}, ${spoiler}, ${clock.now()})
      RETURNING id`),

  // A spoiler stays one, so that its author cannot undo a moderator's mark.
  async edit(id, { body, spoiler }) {
    await db.run(sql`
      UPDATE posts SET body = ${body}, search_text = ${foldForSearch(body)}, spoiler = spoiler OR ${spoiler}, edited_at = ${clock.now()}
      WHERE id = ${id} AND removed_by IS NULL`);
  },

  markSpoiler: async (id) => void (await db.run(sql`UPDATE posts SET spoiler = true WHERE id = ${id}`)),

  async remove(id, by) {
    const { threadId, opening } = await db.one<{ threadId: string; opening: boolean }>(sql`
      WITH settled AS (DELETE FROM post_reports WHERE post_id = ${id})
      UPDATE posts SET body = '', search_text = '', removed_by = ${by} WHERE id = ${id} RETURNING thread_id, opening`);
    await db.run(sql`UPDATE threads SET accepted_post_id = NULL WHERE id = ${threadId} AND accepted_post_id = ${id}`);
    if (opening) await db.run(sql`UPDATE threads SET title = '', search_text = '' WHERE id = ${threadId}`);
    await db.run(sql`
      DELETE FROM threads WHERE id = ${threadId} AND NOT EXISTS (SELECT FROM posts WHERE thread_id = ${threadId} AND removed_by IS NULL)`);
  },
});
