import type { Day, FeedFailure, FeedSource, KeyedFeed, OpenFeed } from '@hisn/domain';
import type { Input } from '../contract/endpoints.ts';
import type { Page } from '../contract/fields.ts';
import type { ThreatOverview, Vulnerability, VulnerabilityDetail } from '../contract/threats.ts';
import type { FeedFile, KevEntry, NvdRecord, ThreatReport } from './records.ts';

/** A source did not give what was asked for. */
export class FeedError extends Error {
  constructor(
    readonly failure: FeedFailure,
    readonly retryAfterSeconds = 0,
  ) {
    super(failure);
  }
}

/** The outside services. Each call throws a `FeedError`. */
export interface Feeds {
  /** False with `HISN_FEEDS=off`. */
  readonly arePolled: boolean;
  /** Pages of what changed since `since`. Without one: of the last 30 days, and of all that is exploited. */
  nvd(range: { since: Date | null; until: Date }, key: string, stop: AbortSignal): AsyncIterable<readonly NvdRecord[]>;
  kev(stop: AbortSignal): Promise<readonly KevEntry[]>;
  reports(source: KeyedFeed, key: string, stop: AbortSignal): Promise<ThreatReport[]>;
  fileOf(source: OpenFeed, bytes: Uint8Array): FeedFile;
}

export interface FeedState {
  readonly source: FeedSource;
  readonly asOf: Date | null;
  readonly fromFile: boolean;
  readonly failure: FeedFailure | null;
  /** The start of the last fetch that worked. A file does not move it. */
  readonly fetchedAt: Date | null;
  readonly attemptedAt: Date | null;
  readonly nextAt: Date | null;
}

export interface FeedStates {
  all(): Promise<Record<FeedSource, FeedState>>;
  update(source: FeedSource, changes: Partial<Omit<FeedState, 'source'>>): Promise<void>;
  recordCounts(): Promise<Record<FeedSource, number>>;
}

export interface Vulnerabilities {
  /** A record never replaces one that was modified later, and a rejected one is removed. */
  saveNvd(records: readonly NvdRecord[]): Promise<void>;
  /** Returns the entries that are new. With `isWhole`, any other is no longer exploited. */
  saveKev(entries: readonly KevEntry[], isWhole: boolean): Promise<KevEntry[]>;
  list(
    query: Omit<Input<'GET /api/insights/vulnerabilities'>, 'period'>,
    since: Date | null,
  ): Promise<Page<Vulnerability>>;
  find(id: string): Promise<Omit<VulnerabilityDetail, 'practice' | 'feeds'> | null>;
  figures(
    since: Date,
  ): Promise<
    Omit<ThreatOverview, 'feeds' | 'vendors'> & { vendors: { name: string; count: number; before: number }[] }
  >;
  /** Newest first. */
  exploited(): Promise<Pick<KevEntry, 'id' | 'name' | 'vendor' | 'product'>[]>;
}

export interface ThreatReports {
  /** Each keeps the measure that it had before. */
  replace(source: KeyedFeed, reports: readonly ThreatReport[]): Promise<void>;
  all(): Promise<(ThreatReport & { previousMeasure: number | null })[]>;
}

export interface Watches {
  /** Inside a transaction, makes others for the same account wait. */
  lock(userId: string): Promise<void>;
  of(userId: string): Promise<{ id: string; term: string }[]>;
  add(userId: string, term: string): Promise<void>;
  remove(userId: string, id: string): Promise<boolean>;
  /** Every term that was watched by the end of `day`, with who watched it. */
  asOf(day: Day): Promise<{ term: string; userIds: string[] }[]>;
}

export interface ThreatPorts {
  readonly feeds: Feeds;
  readonly feedStates: FeedStates;
  readonly vulnerabilities: Vulnerabilities;
  readonly threatReports: ThreatReports;
  readonly watches: Watches;
}
