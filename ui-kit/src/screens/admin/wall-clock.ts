import { CalendarDateTime } from '@internationalized/date';

/**
 * A moment on the reader's clock, as `2026-03-01T09:30:00`. Not by `getTimezoneOffset`, which rounds: while a year is
 * being typed it is 2, 20 and 202, when zones were off by seconds too.
 */
export function onWallClock(moment: string): string {
  const at = new Date(moment);
  return new CalendarDateTime(
    at.getFullYear(),
    at.getMonth() + 1,
    at.getDate(),
    at.getHours(),
    at.getMinutes(),
  ).toString();
}
