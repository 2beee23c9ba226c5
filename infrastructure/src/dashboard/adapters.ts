import type { ActivityBucket } from '@hisn/application/contract/dashboard.ts';
import type { DashboardPorts, FirstSteps } from '@hisn/application/dashboard/ports.ts';
import { daysFrom, PLACEMENT_ID, startOfDay, type Day } from '@hisn/domain';
import { batchedRows } from '../database/batched.ts';
import { prepared, sql, type Sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';

/** The measures that only learning raises. */
const LEARNING = ['sections', 'challenges', 'simulations', 'assessments', 'daily-challenges'];
/** Less study than this does not make a day active. */
const ACTIVE_SECONDS = 60;

/** Only the buckets that hold something, by their place from 1. */
interface Filled {
  readonly earned:
    | [
        place: number,
        xp: number,
        sections: number,
        modules: number,
        challenges: number,
        otherLearning: boolean | null,
      ][]
    | null;
  readonly spent: [place: number, seconds: number][] | null;
}

const filledColumns = (userId: Sql, days: Sql, moments: Sql): Sql => sql`
  (SELECT json_agg(bucket) FROM (
    SELECT json_build_array(width_bucket(earned_at, ${moments}), sum(greatest(xp, 0)),
      count(*) FILTER (WHERE 'sections' = ANY(counts)), count(*) FILTER (WHERE 'modules' = ANY(counts)),
      count(*) FILTER (WHERE 'challenges' = ANY(counts)), 
      bool_or(counts && ${LEARNING}::text[]) FILTER (WHERE cardinality(counts) > 0 AND 'challenges' <> ALL(counts))) AS bucket
    FROM ledger WHERE learner_id = ${userId} AND earned_at >= (${moments})[1]
    GROUP BY width_bucket(earned_at, ${moments})) AS buckets) AS earned,
  (SELECT json_agg(bucket) FROM (
    SELECT json_build_array(width_bucket(day, ${days}), sum(seconds)) AS bucket
    FROM study_time WHERE user_id = ${userId} AND day >= (${days})[1]
    GROUP BY width_bucket(day, ${days})) AS buckets) AS spent`;

const firstStepColumns = (userId: Sql): Sql => sql`
  (SELECT count(*)::int FROM challenge_progress WHERE learner_id = ${userId} AND solved_at IS NOT NULL) AS challenges_solved,
  EXISTS (SELECT FROM sittings
    WHERE user_id = ${userId} AND assessment_id = ${PLACEMENT_ID} AND finished_at IS NOT NULL) AS placed`;

function bucketsOf(days: readonly Day[], { earned, spent }: Filled): ActivityBucket[] {
  return days.map((start, index) => {
    const [, xp = 0, sections = 0, modules = 0, challenges = 0, other] = earned?.find(([at]) => at === index + 1) ?? [];
    const seconds = spent?.find(([at]) => at === index + 1)?.[1] ?? 0;
    return {
      start,
      xp,
      sections,
      modules,
      challenges,
      seconds,
      active: other || challenges > 0 || seconds >= ACTIVE_SECONDS,
    };
  });
}

interface Span {
  readonly days: readonly Day[];
  readonly moments: readonly string[];
}

const spanOf = (timeZone: string, days: readonly Day[]): Span => ({
  days,
  moments: days.map((day) => startOfDay(timeZone, day).toISOString()),
});

export function dashboardAdapters({ db }: Platform): DashboardPorts {
  const read = batchedRows<Filled & FirstSteps, 'userId' | keyof Span>(
    db,
    { userId: 'uuid', days: 'date[]', moments: 'timestamptz[]' },
    ({ userId, days, moments }) => sql`SELECT ${filledColumns(userId, days, moments)}, ${firstStepColumns(userId)}`,
  );
  /** The latest week asked for in each zone. */
  const weeks = new Map<string, Span>();

  async function activityIn(userId: string, span: Span): Promise<{ buckets: ActivityBucket[] } & FirstSteps> {
    const row = (await read({ userId, ...span }))[0] as Filled & FirstSteps;
    return { buckets: bucketsOf(span.days, row), placed: row.placed, challengesSolved: row.challengesSolved };
  }

  return {
    activity: {
      buckets: async (userId, timeZone, starts) => (await activityIn(userId, spanOf(timeZone, starts))).buckets,

      week(userId, timeZone, first) {
        let span = weeks.get(timeZone);
        if (span?.days[0] !== first) weeks.set(timeZone, (span = spanOf(timeZone, daysFrom(first, 7))));
        return activityIn(userId, span);
      },

      totals: (userId) =>
        db.one(
          prepared(sql`
            SELECT ${firstStepColumns(sql`${userId}`)},
              (SELECT coalesce(sum(seconds), 0)::int FROM study_time WHERE user_id = ${userId}) AS seconds,
              (SELECT round(avg(best))::int FROM (
                SELECT max(100.0 * correct / total) AS best FROM quiz_attempts WHERE learner_id = ${userId}
                GROUP BY module_id, section_id) AS quiz) AS average_score`),
        ),
    },
  };
}
