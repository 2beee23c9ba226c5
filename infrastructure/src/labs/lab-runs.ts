import type { LabRun, LabRuns, RunKey } from '@hisn/application/labs/ports.ts';
import type { GuestMove } from '../access/guest-moves.ts';
import { json, prepared, sql, type Sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';

const theRun = ({ learnerId, labId, holder }: RunKey): Sql =>
  sql`learner_id = ${learnerId} AND lab_id = ${labId} AND holder = ${holder}`;

export const createLabRuns = ({ db, clock }: Platform): LabRuns => ({
  find: (key) => db.row(prepared(sql`SELECT seed, facts, state, version, done FROM lab_runs WHERE ${theRun(key)}`)),

  hasStartedAny: (learnerId, labIds) =>
    db.value(
      sql`SELECT EXISTS (SELECT FROM lab_runs WHERE learner_id = ${learnerId} AND lab_id = ANY(${[...labIds]}))`,
    ),

  start: async ({ learnerId, labId, holder }, seed, facts) =>
    (await db.row(sql`
      INSERT INTO lab_runs AS old (learner_id, lab_id, holder, seed, facts, started_at)
      VALUES (${learnerId}, ${labId}, ${holder}, ${seed}, ${json(facts)}, ${clock.now()})
      ON CONFLICT (learner_id, lab_id, holder) DO UPDATE SET
        seed = excluded.seed, facts = excluded.facts, version = old.version + 1,
        state = CASE WHEN old.seed = excluded.seed THEN old.state END,
        saved = CASE WHEN old.seed = excluded.seed THEN old.saved END
      RETURNING seed, facts, state, version, done, saved`)) as LabRun & { saved: string | null },

  saveState: async (key, state, version) =>
    (await db.run(
      prepared(
        sql`UPDATE lab_runs SET state = ${state}, version = version + 1 WHERE ${theRun(key)} AND version = ${version}`,
      ),
    )) > 0,

  async saveWork(key, saved) {
    await db.run(sql`UPDATE lab_runs SET saved = ${saved} WHERE ${theRun(key)}`);
  },

  tick: async (key, taskIds) =>
    (await db.value<string[] | undefined>(sql`
      UPDATE lab_runs SET done = ARRAY(SELECT DISTINCT unnest(done || ${taskIds}::text[]))
      WHERE ${theRun(key)} AND NOT done @> ${taskIds}::text[] RETURNING done`)) ?? null,

  async reset(key, clearTasks) {
    await db.run(sql`
      UPDATE lab_runs SET state = NULL, saved = NULL, version = version + 1,
        done = CASE WHEN ${clearTasks} THEN '{}' ELSE done END
      WHERE ${theRun(key)}`);
  },
});

/** Two runs have different scenarios and cannot be merged, so the one that got further is kept. */
export const moveLabRuns: GuestMove = (guestId, userId) => [
  sql`
    INSERT INTO lab_runs AS own (learner_id, lab_id, holder, seed, facts, state, saved, done, started_at)
    SELECT ${userId}, lab_id, holder, seed, facts, state, saved, done, started_at
    FROM lab_runs WHERE learner_id = ${guestId}
    ON CONFLICT (learner_id, lab_id, holder) DO UPDATE SET
      seed = excluded.seed, facts = excluded.facts, state = excluded.state, saved = excluded.saved,
      done = excluded.done, version = own.version + 1
    WHERE cardinality(excluded.done) > cardinality(own.done)`,
];
