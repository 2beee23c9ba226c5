import { addDays, PERIODS, type Day, type Period } from '../calendar/index.ts';
import { inSamePeriod } from '../calendar/periods.ts';

/** What is ranked. `category:<id>` is the points from one category of challenges. */
export type Board = 'points' | 'xp' | 'challenges' | 'streak' | `category:${string}`;

/** When something happened. `turn` rises across the site, and orders what happens within one millisecond. */
export interface Stamp {
  readonly day: Day;
  readonly at: number;
  readonly turn: number;
}

/** A score, and when it was reached. */
export interface Mark extends Stamp {
  readonly score: number;
}

/** A learner's score in one period, and the one that they had before its day, which gives yesterday's ranks. */
export interface PeriodScore extends Mark {
  readonly before: Mark | null;
}

export type BoardScore = Readonly<Partial<Record<Period, PeriodScore>>>;

/** Applies `change` in all four periods. A score that stays the same keeps its place among ties. */
export function changeScore(scores: BoardScore, change: (score: number) => number, stamp: Stamp): BoardScore {
  const changed = { ...scores };
  for (const period of PERIODS) {
    const old = scores[period];
    const oldScore = old && inSamePeriod(period, old.day, stamp.day) ? old.score : 0;
    const score = Math.max(0, change(oldScore));
    if (score === oldScore) continue;
    const before = old && old.day !== stamp.day ? { day: old.day, at: old.at, turn: old.turn, score: old.score } : null;
    changed[period] = { day: stamp.day, at: stamp.at, turn: stamp.turn, score, before: before ?? old?.before ?? null };
  }
  return changed;
}

/** The mark that is ranked on `day`. Null for no score. */
export function markOn<M extends Mark>(mark: M | null, period: Period, day: Day): M | null {
  return mark && mark.score > 0 && inSamePeriod(period, mark.day, day) ? mark : null;
}

/** The mark that was ranked when yesterday ended. */
export function markYesterday(score: PeriodScore, period: Period, today: Day): Mark | null {
  return markOn(score.day < today ? score : score.before, period, addDays(today, -1));
}
