import type { DailySchedule } from '@hisn/application/daily-challenges/ports.ts';
import type { Day, DayPlan } from '@hisn/domain';
import { sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';

export const createSchedule = ({ db }: Platform): DailySchedule => ({
  async between(from, to) {
    const rows = await db.rows<DayPlan & { date: Day }>(sql`
      SELECT to_char(day, 'YYYY-MM-DD') AS date,
        coalesce(json_agg(challenge_id ORDER BY position) FILTER (WHERE source = 'scheduled'), '[]') AS scheduled,
        coalesce(json_agg(challenge_id ORDER BY position) FILTER (WHERE source = 'kept'), '[]') AS kept
      FROM daily_challenge_days WHERE day BETWEEN ${from} AND ${to} GROUP BY day`);
    return new Map(rows.map(({ date, ...plan }) => [date, plan]));
  },

  set: (date, challengeIds) =>
    db.atomically(async () => {
      await db.run(sql`DELETE FROM daily_challenge_days WHERE day = ${date} AND source = 'scheduled'`);
      await db.run(sql`
        INSERT INTO daily_challenge_days (day, source, challenge_id)
        SELECT ${date}::date, 'scheduled', unnest(${challengeIds}::text[]) ON CONFLICT DO NOTHING`);
    }),
});
