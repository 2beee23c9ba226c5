import type { Day } from '@hisn/domain';
import type { ActivityBucket } from '../contract/dashboard.ts';

export interface FirstSteps {
  readonly challengesSolved: number;
  readonly placed: boolean;
}

export interface WorkTotals extends FirstSteps {
  readonly seconds: number;
  readonly averageScore: number | null;
}

export interface DashboardPorts {
  readonly activity: {
    /** One bucket for each of `starts`, which are days in `timeZone`. The last runs until now. One query. */
    buckets(userId: string, timeZone: string, starts: readonly Day[]): Promise<ActivityBucket[]>;
    /** The seven days from `first`, with what the first steps need. One query. */
    week(userId: string, timeZone: string, first: Day): Promise<{ buckets: ActivityBucket[] } & FirstSteps>;
    totals(userId: string): Promise<WorkTotals>;
  };
}
