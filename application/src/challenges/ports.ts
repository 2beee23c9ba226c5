import type { ClassTerms, Flag, Outcome, PatternMatcher } from '@hisn/domain';
import type { Holdings } from '../access/ports.ts';
import type { Page, Paging } from '../contract/fields.ts';
import type { Challenge } from './challenge.ts';

/** What one learner has done in one challenge. */
export interface ChallengeProgress {
  /** Stored, so that a guest's files and flag are the same after they sign in. */
  readonly seed: string;
  readonly hints: readonly string[];
  /** Their right answers so far, where every flag is needed. */
  readonly found: readonly string[];
  readonly wrongAttempts: number;
  readonly solved: boolean;
  /** Solved, and being played again on a new seed. */
  readonly replaying: boolean;
  readonly rating: number | null;
}

export interface LearnerChallenges {
  readonly holdings: Holdings;
  readonly solved: ReadonlySet<string>;
  /** In the challenge that was asked about, once they have begun it. */
  readonly progress: ChallengeProgress | null;
  /** What their classes ask of that challenge. */
  readonly terms: ClassTerms;
}

export interface ProgressKey {
  readonly learnerId: string;
  readonly challengeId: string;
}

/** One learner's copy of a challenge. `flag` is null where everyone has the same. */
export interface Issue {
  readonly seed: string;
  readonly flag: string | null;
}

export interface Attempt extends ProgressKey {
  readonly seed: string;
  readonly answer: string;
  readonly outcome: Outcome;
  /** A partial answer that matched a flag which none before it had. */
  readonly isFind: boolean;
  readonly maxAttempts: number | null;
}

export interface SharedFlagReport {
  readonly id: string;
  readonly challengeId: string;
  readonly at: Date;
  /** Usernames, or null for a guest. */
  readonly sentBy: string | null;
  readonly belongsTo: string | null;
}

export interface ChallengeRecords {
  /** One query. */
  of(learnerId: string, challengeId?: string): Promise<LearnerChallenges>;
  /** Does nothing when they have begun already. */
  begin(key: ProgressKey, issue: Issue): Promise<void>;
  replay(key: ProgressKey, issue: Issue): Promise<void>;
  /**
   * Logs an attempt and applies it, in one statement. Null, with nothing logged, when the challenge is solved already,
   * no attempts are left, or the account has sent too many wrong answers: however many arrive at once.
   */
  attempt(attempt: Attempt): Promise<{ wrongAttempts: number } | null>;
  /** False when they had it already. */
  addHint(key: ProgressKey, hintId: string): Promise<boolean>;
  rate(key: ProgressKey, stars: number): Promise<void>;
  /** Attempts that gave another learner's flag, newest first. */
  sharedFlags(paging: Paging): Promise<Page<SharedFlagReport>>;
}

/** Guests, admins, and hidden and banned accounts are left out. */
export interface Tally {
  readonly solves: number;
  readonly ratings: number;
  readonly rating: number | null;
}

export interface ChallengeTallies {
  /** Counted now, unless it has so many solves that one more makes no difference. */
  of(challengeId: string): Promise<Tally>;
  /** For lists: from memory, and half a minute old, or a few minutes on a very large site. */
  recent(): Promise<(challengeId: string) => Tally>;
}

export interface FlagPatterns {
  /** Why a flag's pattern cannot be run, or null when it can. */
  faultIn(flag: Flag): string | null;
  readonly matches: PatternMatcher;
}

export interface ChallengeEvidence {
  /** A file from the challenge's content folder, or from its script, which runs in a worker. */
  file(challenge: Challenge, name: string, issue: Issue, learnerId: string): Promise<Uint8Array>;
}

export interface ChallengePorts {
  readonly challengeRecords: ChallengeRecords;
  readonly challengeTallies: ChallengeTallies;
  readonly challengeEvidence: ChallengeEvidence;
  readonly flagPatterns: FlagPatterns;
}
