export interface Clock {
  now(): Date;
}

export interface Secrets {
  /** 256 random bits, safe in a URL. */
  token(): string;
  uuid(): string;
  /** SHA-256 in hex: the form in which a token is stored. */
  digest(text: string): string;
  /** HMAC-SHA256 of `parts` under the site's key, in hex. The same on every process, and after a restore. */
  derive(...parts: string[]): string;
}

/** At most `max` uses of one key in each window. */
export interface Limit {
  readonly name: string;
  readonly max: number;
  readonly windowSeconds: number;
}

export interface Limits {
  /** Counts one use, and refuses with `too-many-requests` past the limit. Call it outside any transaction. */
  take(limit: Limit, key: string): Promise<void>;
  /** Counts one use, and says whether it was within the limit. */
  allows(limit: Limit, key: string): Promise<boolean>;
  clear(limit: Limit, key: string): Promise<void>;
  removeExpired(): Promise<void>;
}

export interface Log {
  info(facts: object, message: string): void;
  warn(facts: object, message: string): void;
  error(facts: object, message: string): void;
}

export interface PlatformPorts {
  readonly clock: Clock;
  readonly secrets: Secrets;
  readonly limits: Limits;
  readonly log: Log;
  /** Runs `work` in one transaction, which every port called from it joins. An error undoes all of it. */
  readonly atomically: <T>(work: () => Promise<T>) => Promise<T>;
  /**
   * `atomically` for what crowds do at once. Other learners' work may share the transaction, so `work` must change only
   * this learner's rows, and have no effect outside the database: it runs again if another's fails.
   */
  readonly atomicallyWithOthers: <T>(learnerId: string, work: () => Promise<T>) => Promise<T>;
  /** The absolute address of `path` on this site. It never depends on a request's Host header. */
  readonly linkTo: (path: string) => string;
  /** Refuses with `database-unavailable` when the database does not answer. */
  readonly checkDatabase: () => Promise<void>;
}
