import {
  addDays,
  ANALYTICS_FIGURES,
  cohortStarts,
  daysFrom,
  percentChange,
  PERIOD_SHAPES,
  periodRanges,
  type AnalyticsFigure,
  type AnalyticsPeriod,
  type Day,
} from '@hisn/domain';
import type { AnalyticsReport } from '../contract/analytics.ts';
import type { Ports } from '../ports.ts';
import type { Count, Metric } from './ports.ts';

/** The metric behind each figure, and the one key of it that counts, if not all do. */
const SOURCES: Readonly<Record<AnalyticsFigure, [Count['metric'], string?]>> = {
  activeLearners: ['active'],
  newLearners: ['sign-ups'],
  logins: ['entries', 'daily-login'],
  modules: ['entries', 'module-completed'],
  achievements: ['entries', 'achievement-unlocked'],
  solves: ['entries', 'challenge-solved'],
  wrongAnswers: ['wrong'],
  dailyChallenges: ['entries', 'daily-challenge-completed'],
  gameRounds: ['entries', 'game-round'],
  streakDays: ['entries', 'streak-kept'],
  milestones: ['entries', 'streak-milestone'],
  freezes: ['entries', 'freeze-bought'],
  xp: ['xp'],
  coins: ['coins'],
  levelUps: ['entries', 'level-reached'],
};

export function figureIn(counts: readonly Count[], figure: AnalyticsFigure): number {
  const [wanted, only] = SOURCES[figure];
  return counts.reduce(
    (sum, { metric, key, value }) => sum + (metric === wanted && key === (only ?? key) ? value : 0),
    0,
  );
}

function eachFigure<Value>(valueOf: (figure: AnalyticsFigure) => Value): Record<AnalyticsFigure, Value> {
  return Object.fromEntries(ANALYTICS_FIGURES.map((figure) => [figure, valueOf(figure)])) as Record<
    AnalyticsFigure,
    Value
  >;
}

export type PeriodCounts = Pick<
  AnalyticsReport,
  'period' | 'from' | 'to' | 'figures' | 'days' | 'cohortUnit' | 'cohorts'
> &
  Record<Extract<Metric, 'xp' | 'unlocked' | 'solves' | 'wrong'>, [key: string, value: number][]>;

export async function countPeriod({ dailyCounts }: Ports, period: AnalyticsPeriod, today: Day): Promise<PeriodCounts> {
  const { current, previous } = periodRanges(period, today);
  const { days: length, unit } = PERIOD_SHAPES[period];
  const starts = cohortStarts(period, today);
  const [now, before] = [await dailyCounts.over(current), await dailyCounts.over(previous)];
  const daily = await dailyCounts.byDay({ from: [current.from, ...starts].sort()[0] as Day, to: today });
  const returns = await dailyCounts.returns(unit, starts[0] as Day);
  const byKey = (name: Metric): [string, number][] =>
    now.filter(({ metric }) => metric === name).map(({ key, value }) => [key, value]);

  return {
    period,
    ...current,
    figures: eachFigure((figure) => {
      const [value, earlier] = [figureIn(now, figure), figureIn(before, figure)];
      return { value, previous: earlier, change: percentChange(value, earlier) };
    }),
    days: daysFrom(current.from, length).map((day) => {
      const own = daily.filter((count) => count.day === day);
      return { day, values: eachFigure((figure) => figureIn(own, figure)) };
    }),
    cohortUnit: unit,
    cohorts: starts.map((start, index) => ({
      start,
      size: figureIn(
        daily.filter(({ day }) => day >= start && day < (starts[index + 1] ?? addDays(today, 1))),
        'newLearners',
      ),
      active: starts
        .slice(index)
        .map((during) => returns.find((row) => row.cohort === start && row.during === during)?.value ?? 0),
    })),
    xp: byKey('xp'),
    unlocked: byKey('unlocked'),
    solves: byKey('solves'),
    wrong: byKey('wrong'),
  };
}
