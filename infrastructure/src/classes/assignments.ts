import type { Assignments } from '@hisn/application/classes/ports.ts';
import type { Adjustment, ModuleTerms } from '@hisn/domain';
import { batchedRows } from '../database/batched.ts';
import { prepared, sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { heldChallengesOf, moduleTermsColumn } from './terms.ts';

export const ADJUSTMENT = sql`due_at, extra_attempts, mark, note`;

function readingModuleTerms(db: Platform['db'], clock: Platform['clock']): Assignments['moduleTerms'] {
  const read = batchedRows<{ terms: Record<string, ModuleTerms> }, 'userId'>(
    db,
    { userId: 'uuid' },
    ({ userId }) => sql`SELECT ${moduleTermsColumn(userId, clock.now())} AS terms`,
  );
  return async (userId) => new Map(Object.entries((await read({ userId }))[0]?.terms ?? {}));
}

export const createAssignments = ({ db, clock }: Platform): Assignments => ({
  ofClasses: (classIds) =>
    db.rows(sql`SELECT * FROM assignments WHERE class_id = ANY(${[...classIds]}::uuid[]) ORDER BY due_at, position`),

  add: (a) =>
    db.one(sql`
      INSERT INTO assignments (class_id, kind, item_id, part_kind, part_ids, instructions, opens_at, due_at, weight,
                               max_attempts, hint_penalty, hold_answers)
      VALUES (${a.classId}, ${a.kind}, ${a.itemId}, ${a.partKind}, ${[...a.partIds]}, ${a.instructions}, ${a.opensAt},
              ${a.dueAt}, ${a.weight}, ${a.maxAttempts}, ${a.hintPenalty}, ${a.holdAnswers})
      RETURNING *`),

  async change(id, form) {
    await db.run(sql`
      UPDATE assignments SET instructions = ${form.instructions}, opens_at = ${form.opensAt}, due_at = ${form.dueAt},
        weight = ${form.weight}, max_attempts = ${form.maxAttempts}, hint_penalty = ${form.hintPenalty},
        hold_answers = ${form.holdAnswers}
      WHERE id = ${id}`);
  },

  async remove(id) {
    await db.run(sql`DELETE FROM assignments WHERE id = ${id}`);
  },

  async adjust(assignmentId, userId, { dueAt, extraAttempts, mark, note }) {
    const before = await db.row<Adjustment>(sql`
      DELETE FROM assignment_adjustments WHERE assignment_id = ${assignmentId} AND user_id = ${userId} RETURNING ${ADJUSTMENT}`);
    if (dueAt || extraAttempts || mark !== null || note) {
      await db.run(sql`
        INSERT INTO assignment_adjustments (assignment_id, user_id, ${ADJUSTMENT})
        VALUES (${assignmentId}, ${userId}, ${dueAt}, ${extraAttempts}, ${mark}, ${note})`);
    }
    return before;
  },

  heldChallenges: async (userId) => new Set(await db.value<string[]>(prepared(heldChallengesOf(userId, clock.now())))),

  moduleTerms: readingModuleTerms(db, clock),
});
