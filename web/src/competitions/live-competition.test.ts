import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { connectionProblem, RequestFailure } from '../http/request-failure.ts';
import { LiveCompetition } from './live-competition.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

it('sees the start even if the first request after it fails', async () => {
  const event = { channel: 'final', origin: 'hosted', teams: 0, now: '2027-03-01T08:59:00Z' };
  const call = vi
    .fn()
    .mockResolvedValueOnce({ ...event, phase: 'upcoming', nextChangeAt: '2027-03-01T09:00:00Z' })
    .mockRejectedValueOnce(new RequestFailure(connectionProblem('no-answer')))
    .mockResolvedValue({ ...event, phase: 'running', nextChangeAt: null });
  const competition = new LiveCompetition({ call }, { follow: () => 0 }, 'final');
  const stop = competition.watch();
  await vi.advanceTimersByTimeAsync(61_000);
  expect(competition.event.data.phase).toBe('upcoming');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(competition.event.data.phase).toBe('running');
  expect(call).toHaveBeenCalledTimes(3);
  stop();
});
