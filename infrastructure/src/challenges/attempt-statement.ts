import type { Attempt } from '@hisn/application/challenges/ports.ts';
import { secondsAfter } from '@hisn/application/platform/moments.ts';
import { WRONG_ANSWER_PACE } from '@hisn/domain';
import { startsStatement } from '../access/entitlements.ts';
import { fewRows, sql, type Sql } from '../database/sql.ts';

const LOGGED_CHARACTERS = 500;

export const loggedAnswer = (answer: string): string =>
  answer.slice(0, LOGGED_CHARACTERS).replace(/\p{Surrogate}/u, '');

/**
 * Counts each account's wrong answers in this minute, and gives no row for one that has sent too many. `answers` has
 * the columns `learner_id` and `wrong`. Rows are locked in one order, so that two such statements cannot deadlock.
 */
export const paceStatement = (answers: Sql, now: Date): Sql => sql`
  INSERT INTO answer_paces AS old (learner_id, wrong, ends_at)
  SELECT learner_id, wrong, ${secondsAfter(now, WRONG_ANSWER_PACE.windowSeconds)} FROM ${answers} ORDER BY learner_id
  ON CONFLICT (learner_id) DO UPDATE SET
    wrong = excluded.wrong + CASE WHEN old.ends_at > ${now} THEN old.wrong ELSE 0 END,
    ends_at = CASE WHEN old.ends_at > ${now} AND old.wrong > 0 THEN old.ends_at ELSE excluded.ends_at END
  WHERE old.ends_at <= ${now} OR old.wrong < ${WRONG_ANSWER_PACE.max}
  RETURNING learner_id`;

const COLUMNS = `learner_id uuid, challenge_id text, seed text, answer text, outcome text, found text[], wrong integer,
  max_attempts integer, wrong_flag text`;

function rowOf({ learnerId, challengeId, seed, answer, outcome, isFind, maxAttempts }: Attempt): object {
  const logged = loggedAnswer(answer);
  return {
    learner_id: learnerId,
    challenge_id: challengeId,
    seed,
    answer: logged,
    outcome,
    found: isFind ? [answer] : [],
    wrong: outcome === 'wrong' ? 1 : 0,
    max_attempts: maxAttempts,
    wrong_flag: outcome === 'wrong' ? logged.toLowerCase() : null,
  };
}

/**
 * One attempt each of several learners. Each upsert locks its row and then tests its WHERE against the latest version, so
 * the limits and "solved once" hold for any number of attempts at once. When one declines, nothing after it happens for
 * that learner, and no row of theirs comes back.
 */
export const attemptsStatement = (attempts: readonly Attempt[], now: Date): Sql => sql`
  WITH given AS ${fewRows(attempts.map(rowOf), COLUMNS)}, pace AS (${paceStatement(sql`given`, now)}), progress AS (
    INSERT INTO challenge_progress AS old (learner_id, challenge_id, seed, started_at, found, wrong_attempts, solved_at)
    SELECT learner_id, challenge_id, seed, ${now}, found, wrong, CASE WHEN outcome = 'correct' THEN ${now}::timestamptz END
    FROM pace JOIN given USING (learner_id)
    ON CONFLICT (learner_id, challenge_id) DO UPDATE SET
      found = old.found || excluded.found,
      wrong_attempts = old.wrong_attempts + CASE WHEN old.replaying THEN 0 ELSE excluded.wrong_attempts END,
      solved_at = coalesce(old.solved_at, excluded.solved_at),
      replaying = old.replaying AND excluded.solved_at IS NULL
    WHERE old.replaying OR (old.solved_at IS NULL AND coalesce(
      old.wrong_attempts < (SELECT max_attempts FROM given WHERE learner_id = old.learner_id), true))
    RETURNING learner_id, wrong_attempts
  ), logged AS (
    INSERT INTO challenge_attempts (learner_id, challenge_id, answer, outcome, at, flag_owner_id)
    SELECT learner_id, challenge_id, answer, outcome, ${now}, (
      SELECT owner.learner_id FROM personal_flags owner
      WHERE owner.flag = wrong_flag AND owner.learner_id <> given.learner_id)
    FROM progress JOIN given USING (learner_id)
  ), started AS (${startsStatement(sql`SELECT learner_id, 'challenge', challenge_id, false, ${now} FROM given`)})
  SELECT learner_id, wrong_attempts FROM progress`;
