import { ACTIVE_ACTIONS, addDays, daysBetween, daysFrom, startOfDay, XP_ACTIONS, type DayRange } from '@hisn/domain';
import { sql, type Sql } from '../database/sql.ts';
import { IS_COUNTED } from './counted-accounts.ts';

/** No period or cohort reaches further back, so all earlier days can count as one. */
const LOOK_BACK_DAYS = 366;

/** As opposed to coins that were bought, given at sign-up or adjusted. */
const EARNING_ACTIONS = [...XP_ACTIONS, 'achievement-unlocked', 'streak-milestone', 'level-reached'];

/**
 * Inserts the counts of some days. Different learners do not add up from day to day, so `active` is kept by how many
 * days ago each was last active: those whose gap reaches back out of a range are that range's different learners.
 * `returned-week` and `returned-month` count each at their first visit in one, by the one in which they signed up.
 */
export function countDays({ from, to }: DayRange, timeZone: string): Sql {
  const first = addDays(from, -LOOK_BACK_DAYS);
  const midnights = daysFrom(first, daysBetween(first, to) + 1).map((day) => startOfDay(timeZone, day));
  // By the server's own midnights, since the database's names and rules for zones may differ from them.
  const dayOf = (moment: Sql): Sql => sql`(${first}::date - 1 + width_bucket(${moment}, ${midnights}::timestamptz[]))`;
  const isWithin = (moment: Sql): Sql =>
    sql`${moment} >= ${startOfDay(timeZone, from)} AND ${moment} < ${startOfDay(timeZone, addDays(to, 1))}`;
  const sunday = (day: Sql): Sql => sql`(${day} - extract(dow FROM ${day})::int)`;
  const firstOfMonth = (day: Sql): Sql => sql`(${day} + 1 - extract(day FROM ${day})::int)`;
  const returned = (metric: string, startOf: (day: Sql) => Sql): Sql => sql`
    SELECT ${metric}::text, day, to_char(${startOf(sql`joined`)}, 'YYYY-MM-DD'), count(*) FROM visits
    WHERE before < ${startOf(sql`day`)} AND joined >= ${first}::date GROUP BY 2, 3`;

  return sql`
    WITH entries AS (
      SELECT ${dayOf(sql`l.earned_at`)} AS day, l.learner_id, l.action, l.thing, l.xp, l.coins, l.earned_at, u.created_at
      FROM ledger l JOIN users u ON u.id = l.learner_id WHERE ${isWithin(sql`l.earned_at`)} AND ${IS_COUNTED}
    ), arrivals AS (
      SELECT day, learner_id, min(earned_at) AS at, min(created_at) AS created_at
      FROM entries WHERE action = ANY(${ACTIVE_ACTIONS}) GROUP BY day, learner_id
    ), visits AS (
      SELECT day, ${dayOf(sql`created_at`)} AS joined, ${dayOf(sql`coalesce((
        SELECT earned_at FROM ledger l WHERE l.learner_id = a.learner_id AND earned_at < a.at AND action = ANY(${ACTIVE_ACTIONS})
        ORDER BY earned_at DESC LIMIT 1), '-infinity')`)} AS before
      FROM arrivals a
    ), actions AS (
      SELECT day, action, count(*) AS entries, sum(xp) FILTER (WHERE xp > 0) AS xp,
        sum(coins) FILTER (WHERE coins > 0 AND action = ANY(${EARNING_ACTIONS})) AS coins
      FROM entries GROUP BY day, action
    )
    INSERT INTO analytics_days (metric, day, key, value)
    SELECT metric, day, action, value
      FROM actions, LATERAL (VALUES ('entries', entries), ('xp', xp), ('coins', coins)) AS each (metric, value) WHERE value > 0
    UNION ALL SELECT 'solves', day, thing, count(*) FROM entries WHERE action = 'challenge-solved' GROUP BY 2, 3
    UNION ALL SELECT 'unlocked', day, split_part(thing, '/', 1), count(*) FROM entries WHERE action = 'achievement-unlocked' GROUP BY 2, 3
    UNION ALL SELECT 'active', day, least(day - before, ${LOOK_BACK_DAYS}::int)::text, count(*) FROM visits GROUP BY 2, 3
    UNION ALL ${returned('returned-week', sunday)}
    UNION ALL ${returned('returned-month', firstOfMonth)}
    UNION ALL SELECT 'sign-ups', ${dayOf(sql`u.created_at`)}, '', count(*)
      FROM users u WHERE ${isWithin(sql`u.created_at`)} AND ${IS_COUNTED} GROUP BY 2
    UNION ALL SELECT 'wrong', ${dayOf(sql`a.at`)}, a.challenge_id, count(*)
      FROM challenge_attempts a JOIN users u ON u.id = a.learner_id
      WHERE a.outcome = 'wrong' AND ${isWithin(sql`a.at`)} AND ${IS_COUNTED} GROUP BY 2, 3`;
}
