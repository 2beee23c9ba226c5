export * from './at-risk.ts';
export * from './freezes.ts';
export * from './milestones.ts';
export * from './multipliers.ts';
export {
  countsToday,
  extendStreak,
  missedDays,
  NO_STREAK,
  STREAK_KINDS,
  type Streak,
  type StreakKind,
} from './streak.ts';
