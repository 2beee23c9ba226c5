import type { ClassLearner, ClassMembers } from '@hisn/application/classes/ports.ts';
import { searchList } from '@hisn/application/contract/lists.ts';
import { prepared, sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { rolls, teacherNames } from './rolls.ts';

type Listed = ClassLearner & { readonly joinedAt: Date | null };

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

export function createClassMembers({ db, clock }: Platform): ClassMembers {
  /** Until someone accepts, the instructor sees only what they themselves listed. */
  const everyone = (classId: string): Promise<Listed[]> =>
    db.rows(sql`
      SELECT u.id, u.email, m.group_name AS "group", m.joined_at,
        coalesce(m.listed_name, CASE WHEN m.joined_at IS NULL THEN '' END, nullif(u.full_name, ''), u.username) AS full_name
      FROM ${rolls(clock.now())} AS m,
        -- The limit keeps the planner from reading every account of the site.
        LATERAL (SELECT id, email, full_name, username FROM users WHERE id = m.user_id LIMIT 1) AS u
      WHERE m.class_id = ${classId} ORDER BY u.email`);

  return {
    learners: async (classId) =>
      (await everyone(classId))
        .filter(({ joinedAt }) => joinedAt)
        .sort((a, b) => collator.compare(a.fullName, b.fullName)),

    async list({ id, status, ...query }) {
      const all = (await everyone(id)).filter(
        ({ joinedAt }) => !status || (status === 'joined') === (joinedAt !== null),
      );
      return searchList(all, query, {
        text: ({ fullName, email, group }) => [fullName, email, group ?? ''],
        sorts: { fullName: ({ fullName }) => fullName, group: ({ group }) => group ?? '' },
      });
    },

    emails: async (classId) => new Set((await everyone(classId)).map(({ email }) => email)),

    statusOf: (classId, userId) =>
      db.value(sql`
        SELECT (SELECT CASE WHEN joined_at IS NULL THEN 'invited' ELSE 'joined' END
                FROM class_members WHERE class_id = ${classId} AND user_id = ${userId})`),

    classesOf: (userId) =>
      db.rows(
        prepared(sql`
          SELECT c.id, c.name, c.description, m.joined_at IS NOT NULL AS joined, c.organisation_id IS NOT NULL AS of_seats,
            ${teacherNames(clock.now())} AS teachers
          FROM ${rolls(clock.now())} AS m JOIN classes c ON c.id = m.class_id
          WHERE m.user_id = ${userId} AND NOT c.archived ORDER BY m.joined_at DESC, c.search_name`),
      ),

    // The outer query sees the table as it was before the insert.
    invite: (classId, userId, { fullName, group }) =>
      db.value(sql`
        WITH saved AS (
          INSERT INTO class_members AS old (class_id, user_id, listed_name, group_name)
          VALUES (${classId}, ${userId}, ${fullName || null}, ${group || null})
          ON CONFLICT (class_id, user_id) DO UPDATE SET
            listed_name = coalesce(excluded.listed_name, old.listed_name),
            group_name = coalesce(excluded.group_name, old.group_name))
        SELECT NOT EXISTS (SELECT FROM class_members WHERE class_id = ${classId} AND user_id = ${userId})`),

    async join(classId, userId) {
      await db.run(sql`
        INSERT INTO class_members AS old (class_id, user_id, joined_at) VALUES (${classId}, ${userId}, ${clock.now()})
        ON CONFLICT (class_id, user_id) DO UPDATE SET joined_at = coalesce(old.joined_at, excluded.joined_at)`);
    },

    remove: async (classId, userId) =>
      (await db.run(sql`DELETE FROM class_members WHERE class_id = ${classId} AND user_id = ${userId}`)) > 0,
  };
}
