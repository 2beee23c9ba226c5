import { hourIn } from '../calendar/index.ts';
import { settleStreaks, type Streaks } from './freezes.ts';
import { countsToday, STREAK_KINDS, type StreakKind } from './streak.ts';

/** A reminder goes out in the learner's evening, for a streak that is worth one. */
const STREAK_REMINDER = { fromHour: 18, leastDays: 3 } as const;

/** The longest streak that needs something done before midnight, when it is time to say so. */
export function streakToRemindOf(
  held: { readonly streaks: Streaks; readonly freezes: number },
  timeZone: string,
  now: Date,
): { kind: StreakKind; days: number } | null {
  if (hourIn(timeZone, now) < STREAK_REMINDER.fromHour) return null;
  const { streaks } = settleStreaks(held, timeZone, now);
  const atRisk = STREAK_KINDS.filter((kind) => !countsToday(streaks[kind], timeZone, now))
    .map((kind) => ({ kind, days: streaks[kind].current }))
    .filter(({ days }) => days >= STREAK_REMINDER.leastDays);
  return atRisk.sort((a, b) => b.days - a.days)[0] ?? null;
}
