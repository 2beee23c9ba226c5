import type {
  Attempt,
  ChallengeProgress,
  ChallengeRecords,
  Issue,
  ProgressKey,
  SharedFlagReport,
} from '@hisn/application/challenges/ports.ts';
import type { ClassTerms } from '@hisn/domain';
import { holdingsColumn, readHoldings, startStatement, type HoldingsJson } from '../access/entitlements.ts';
import { challengeTermsColumn } from '../classes/terms.ts';
import { batchedRows } from '../database/batched.ts';
import { jointly } from '../database/shared-transaction.ts';
import { prepared, sql, type Sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';
import { attemptsStatement } from './attempt-statement.ts';

interface LearnerRow {
  readonly holdings: HoldingsJson;
  readonly solved: string[];
  readonly progress: ChallengeProgress | null;
  readonly terms: ClassTerms;
}

const isRow = ({ learnerId, challengeId }: Record<keyof ProgressKey, string | Sql>): Sql =>
  sql`learner_id = ${learnerId} AND challenge_id = ${challengeId}`;

const registerFlag = ({ learnerId }: ProgressKey, { flag }: Issue): Sql => sql`
  INSERT INTO personal_flags (flag, learner_id) SELECT ${flag}, ${learnerId} WHERE ${flag !== null}
  ON CONFLICT DO NOTHING`;

export function createChallengeRecords({ db, clock }: Platform): ChallengeRecords {
  const read = batchedRows<LearnerRow, 'learnerId' | 'challengeId'>(
    db,
    { learnerId: 'uuid', challengeId: 'text' },
    ({ learnerId, challengeId }) => sql`
        SELECT ${holdingsColumn(learnerId, 'challenge', clock.now())} AS holdings,
          ${challengeTermsColumn(learnerId, challengeId, clock.now())} AS terms,
          to_json(ARRAY(
            SELECT challenge_id FROM challenge_progress WHERE learner_id = ${learnerId} AND solved_at IS NOT NULL)) AS solved,
          (SELECT json_build_object(
             'seed', seed, 'hints', hints, 'found', found, 'wrongAttempts', wrong_attempts,
             'solved', solved_at IS NOT NULL, 'replaying', replaying, 'rating', rating)
           FROM challenge_progress WHERE ${isRow({ learnerId, challengeId })}) AS progress`,
  );

  return {
    async of(learnerId, challengeId = '') {
      const [row] = await read({ learnerId, challengeId });
      const { holdings, solved, progress, terms } = row as LearnerRow;
      return { holdings: readHoldings(holdings), solved: new Set(solved), progress, terms };
    },

    async begin(key, issue) {
      const { learnerId, challengeId } = key;
      const now = clock.now();
      await db.run(
        prepared(sql`
        WITH started AS (${startStatement(learnerId, 'challenge', challengeId, false, now)}),
             registered AS (${registerFlag(key, issue)})
        INSERT INTO challenge_progress (learner_id, challenge_id, seed, started_at)
        VALUES (${learnerId}, ${challengeId}, ${issue.seed}, ${now}) ON CONFLICT DO NOTHING`),
      );
    },

    async replay(key, issue) {
      await db.run(sql`
      WITH registered AS (${registerFlag(key, issue)})
      UPDATE challenge_progress SET seed = ${issue.seed}, found = '{}', replaying = true WHERE ${isRow(key)}`);
    },

    attempt: jointly(db, async (attempts: Attempt[]) => {
      const rows = await db.rows<{ learnerId: string; wrongAttempts: number }>(
        prepared(attemptsStatement(attempts, clock.now())),
      );
      const recorded = new Map(rows.map(({ learnerId, ...rest }) => [learnerId, rest]));
      return attempts.map(({ learnerId }) => recorded.get(learnerId) ?? null);
    }),

    addHint: async (key, hintId) =>
      (await db.run(sql`
      UPDATE challenge_progress SET hints = array_append(hints, ${hintId}),
        hints_after_solve = hints_after_solve + (solved_at IS NOT NULL)::int
      WHERE ${isRow(key)} AND ${hintId} <> ALL(hints)`)) > 0,

    async rate(key, stars) {
      await db.run(sql`UPDATE challenge_progress SET rating = ${stars} WHERE ${isRow(key)}`);
    },

    sharedFlags: async ({ limit, offset }) => ({
      total: await db.value(sql`SELECT count(*)::int FROM challenge_attempts WHERE flag_owner_id IS NOT NULL`),
      items: await db.rows<SharedFlagReport>(sql`
      SELECT a.id, a.challenge_id, a.at, sender.username AS sent_by, owner.username AS belongs_to
      FROM challenge_attempts a
      LEFT JOIN users sender ON sender.id = a.learner_id LEFT JOIN users owner ON owner.id = a.flag_owner_id
      WHERE a.flag_owner_id IS NOT NULL ORDER BY a.at DESC, a.id LIMIT ${limit} OFFSET ${offset}`),
    }),
  };
}
