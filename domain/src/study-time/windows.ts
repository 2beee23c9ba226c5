import { addDays, daysFrom, startOfMonth, type Day } from '../calendar/day.ts';

export const PROGRESS_WINDOWS = ['week', 'month', 'year'] as const;
export type ProgressWindow = (typeof PROGRESS_WINDOWS)[number];

/** The first day of each bucket of a window that ends today: 7 days, 30 days or 12 months. */
export function bucketStarts(window: ProgressWindow, today: Day): Day[] {
  if (window === 'year') return Array.from({ length: 12 }, (_, index) => startOfMonth(today, index - 11));
  const count = window === 'week' ? 7 : 30;
  return daysFrom(addDays(today, 1 - count), count);
}
