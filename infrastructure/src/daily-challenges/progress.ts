import type { DailyProgress } from '@hisn/application/daily-challenges/ports.ts';
import { json, sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';

export const createProgress = ({ db, clock }: Platform): DailyProgress => ({
  on: (userId, date) =>
    db.rows(sql`
      SELECT challenge_id, completed_at IS NOT NULL AS completed
      FROM daily_challenge_progress WHERE user_id = ${userId} AND day = ${date}`),

  save: ({ userId, date, challengeId }, change) =>
    db.one(sql`
      WITH kept AS (
        INSERT INTO daily_challenge_days (day, source, challenge_id)
        VALUES (${date}, 'kept', ${challengeId}) ON CONFLICT DO NOTHING
      )
      INSERT INTO daily_challenge_progress AS old (user_id, day, challenge_id, answers, attempts, started_at, completed_at)
      VALUES (${userId}, ${date}, ${challengeId}, ${json(change?.answers ?? {})}, ${change?.attempt ? 1 : 0},
        ${clock.now()}, ${change?.attempt === 'right' ? clock.now() : null})
      ON CONFLICT (user_id, day, challenge_id) DO UPDATE SET
        answers = CASE WHEN old.completed_at IS NULL AND ${change !== undefined} THEN excluded.answers ELSE old.answers END,
        attempts = old.attempts + CASE WHEN old.completed_at IS NULL THEN excluded.attempts ELSE 0 END,
        completed_at = coalesce(old.completed_at, excluded.completed_at)
      RETURNING answers, completed_at IS NOT NULL AS completed`),
});
