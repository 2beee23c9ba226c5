import { afterEach, expect, it, vi } from 'vitest';
import { onWallClock } from './wall-clock.ts';

afterEach(() => void vi.unstubAllEnvs());

it.each(['0002', '0020', '0202', '2027'])('gives back the time that was typed, in the year %s', (year) => {
  vi.stubEnv('TZ', 'Asia/Muscat');
  const typed = `${year}-03-01T09:00:00`;
  expect(onWallClock(new Date(typed).toISOString())).toBe(typed);
});
