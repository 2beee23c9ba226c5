import type { DailyChallengePorts } from '@hisn/application/daily-challenges/ports.ts';
import type { Platform } from '../platform/platform.ts';
import { createFacts } from './facts.ts';
import { createProgress } from './progress.ts';
import { createSchedule } from './schedule.ts';

export const dailyChallengeAdapters = (platform: Platform): DailyChallengePorts => ({
  dailySchedule: createSchedule(platform),
  dailyProgress: createProgress(platform),
  dailyFacts: createFacts(platform),
});
