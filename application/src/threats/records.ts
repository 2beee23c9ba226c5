import type { CvssMetric, Day, KeyedFeed, OpenFeed, Region, Severity } from '@hisn/domain';

/** What Hisn keeps of an NVD record. */
export interface NvdRecord {
  readonly id: string;
  readonly isRejected: boolean;
  readonly description: string;
  readonly metric: CvssMetric | null;
  readonly weaknesses: readonly string[];
  readonly products: readonly string[];
  readonly references: readonly { readonly url: string; readonly tags: readonly string[] }[];
  readonly hasPatch: boolean;
  /** NVD repeats CISA's listing, which matters on a site that has not loaded KEV. */
  readonly isListed: boolean;
  readonly publishedAt: string | null;
  readonly modifiedAt: string | null;
}

export interface KevEntry {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly vendor: string;
  readonly product: string;
  readonly action: string;
  readonly addedOn: Day;
  readonly dueOn: Day | null;
  readonly ransomware: boolean;
  readonly weaknesses: readonly string[];
}

/** An abusive address, or a pulse. Its text is as the source gave it. */
export interface ThreatReport {
  readonly source: KeyedFeed;
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly severity: Severity;
  readonly regions: readonly Region[];
  readonly measure: number;
  readonly seenAt: string | null;
  readonly tags: readonly string[];
  readonly indicators: readonly string[];
}

/** Some of the records of an NVD or KEV document. */
export type FeedBatch =
  | { readonly source: 'nvd'; readonly records: readonly NvdRecord[] }
  | { readonly source: 'kev'; readonly records: readonly KevEntry[] };

/** What a document came to, once all of it was read. */
export interface FeedSummary {
  readonly source: OpenFeed;
  /** When its source made it. */
  readonly madeAt: Date | null;
  /** Without the rejected and the skipped. */
  readonly records: number;
  readonly rejected: number;
  /** Records without an id or a required field. */
  readonly skipped: readonly { readonly line: number; readonly fault: string }[];
}

/** Reads a file, which is never held whole. It can refuse the file after `take` has had some of it. */
export type FeedFile = (take: (batch: FeedBatch) => Promise<void>) => Promise<FeedSummary>;
