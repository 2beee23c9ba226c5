import { notificationOf } from '@hisn/application/rewards/notices.ts';
import type { RewardOutcome, Standing } from '@hisn/domain';
import { fewRows, sql, type Sql } from '../database/sql.ts';
import { insertNotifications } from '../notifications/notifications.ts';

export interface AccountOutcome extends RewardOutcome {
  readonly id: string;
  readonly before: Standing;
}

const ENTRY = 'id uuid, action text, thing text, era integer, xp integer, points integer, coins integer, counts text[]';
const STANDING = `id uuid, xp bigint, points bigint, coins bigint, "paidLevel" integer, streaks jsonb, freezes integer,
  milestones jsonb, tallies jsonb, achievements jsonb, capped jsonb, eras jsonb`;

function changedScores({ id, before, standing }: AccountOutcome): object[] {
  return Object.entries(standing.scores)
    .filter(([board, periods]) => periods !== before.scores[board as 'xp'])
    .map(([board, periods]) => ({ id, board, periods }));
}

function standingRow({ id, standing }: AccountOutcome): object {
  const { xp, points, coins, paidLevel, streaks, freezes, milestones, tallies, capped, eras } = standing;
  const achievements = Object.fromEntries(standing.achievements);
  return { id, xp, points, coins, paidLevel, streaks, freezes, milestones, tallies, achievements, capped, eras };
}

/** The one statement that saves totals, entries, scores, streak days and notifications, of any number of accounts. */
export function saveOutcomes(outcomes: readonly AccountOutcome[], now: Date): Sql {
  const entries = outcomes.flatMap(({ id, entries }) => entries.map((entry) => ({ id, ...entry })));
  const days = outcomes.flatMap(({ id, days }) => days.map((day) => ({ id, ...day })));
  const notices = outcomes.flatMap(({ id, news }) => news.map((each) => ({ userId: id, ...notificationOf(each) })));
  return sql`
    WITH entered AS (
      INSERT INTO ledger (learner_id, action, thing, era, xp, points, coins, counts, earned_at)
      SELECT id, action, thing, era, xp, points, coins, counts, ${now} FROM ${fewRows(entries, ENTRY)} AS entry
    ), scored AS (
      INSERT INTO scores (learner_id, board, periods)
      SELECT id, board, periods FROM ${fewRows(outcomes.flatMap(changedScores), 'id uuid, board text, periods jsonb')} AS score
      ON CONFLICT (learner_id, board) DO UPDATE SET periods = excluded.periods
    ), counted AS (
      INSERT INTO streak_days (learner_id, day, kind, length)
      SELECT DISTINCT ON (id, day, kind) id, day, kind, length
      FROM ${fewRows(days, 'id uuid, day date, kind text, length integer')} AS counted
      ON CONFLICT (learner_id, day, kind) DO UPDATE SET length = excluded.length
    ), notified AS (${insertNotifications(sql`u.id = "userId"`, notices, now)})
    INSERT INTO standings (learner_id, xp, points, coins, paid_level, streaks, freezes, milestones, tallies,
                           achievements, capped, eras)
    SELECT id, xp, points, coins, "paidLevel", streaks, freezes, milestones, tallies, achievements,
           coalesce(capped, 'null'), eras
    FROM ${fewRows(outcomes.map(standingRow), STANDING)} AS standing
    ON CONFLICT (learner_id) DO UPDATE SET
      xp = excluded.xp, points = excluded.points, coins = excluded.coins, paid_level = excluded.paid_level,
      streaks = excluded.streaks, freezes = excluded.freezes, milestones = excluded.milestones,
      tallies = excluded.tallies, achievements = excluded.achievements, capped = excluded.capped, eras = excluded.eras`;
}
