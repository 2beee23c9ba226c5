import type { Log, PlatformPorts } from '@hisn/application/platform/ports.ts';
import { Refusal } from '@hisn/domain';
import type { Database } from './database.ts';
import { alone, gathered } from './gathered.ts';

interface Part {
  readonly learnerId: string;
  readonly work: () => Promise<unknown>;
}

/** The next transaction waits no longer than this, so the server and PostgreSQL work side by side, and a lock stops no queue. */
const PATIENCE_MS = 10;

const shared = new WeakSet<object>();

class PartFailed extends Error {}

/**
 * Those who arrive while one transaction is under way share the next, and so its statements and its wait for the disk.
 * Each is answered after the commit. If one of them fails, all is undone, and each runs again in a transaction of its own.
 */
export function sharedTransactions(db: Database, log: Log): PlatformPorts['atomicallyWithOthers'] {
  const own = ({ work }: Part): Promise<unknown> => db.atomically(work);

  async function together(parts: Part[]): Promise<unknown[]> {
    shared.add(db.transaction as object);
    const ends = await Promise.allSettled(parts.map(async ({ work }) => work()));
    return ends.map((end) => {
      if (end.status === 'rejected') throw new PartFailed('A part failed.', { cause: end.reason });
      return end.value;
    });
  }

  const join = gathered<Part, unknown>(async (parts) => {
    // Within one transaction a learner's lock keeps nothing apart, so their further parts go after it.
    const sharing = [...new Map(parts.toReversed().map((part) => [part.learnerId, part])).values()].reverse();
    const results = await db
      .atomically(() => together(sharing))
      .catch((error: unknown) => {
        if (!(error instanceof PartFailed)) throw error;
        if (!(error.cause instanceof Refusal)) log.warn({ err: error.cause }, 'A shared transaction was undone');
        return [];
      });
    const done = new Map(results.map((result, turn) => [sharing[turn], result]));
    return parts.map((part) => (done.has(part) ? done.get(part) : own(part)));
  }, PATIENCE_MS);

  return <T>(learnerId: string, work: () => Promise<T>) =>
    db.transaction ? work() : (join({ learnerId, work }) as Promise<T>);
}

/** A statement that the parts of a shared transaction send as one. Anywhere else it goes alone. */
export function jointly<Ask, Answer>(
  db: Database,
  answerAll: (asks: Ask[]) => Promise<Answer[]>,
): (ask: Ask) => Promise<Answer> {
  const gatherers = new WeakMap<object, (ask: Ask) => Promise<Answer>>();
  return (ask) => {
    const { transaction } = db;
    if (!transaction || !shared.has(transaction)) return alone(answerAll, ask);
    const gather = gatherers.get(transaction) ?? gathered(answerAll);
    gatherers.set(transaction, gather);
    return gather(ask);
  };
}
