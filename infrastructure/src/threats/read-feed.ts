import type { FeedBatch, FeedSummary, KevEntry } from '@hisn/application/threats/records.ts';
import { FEED_FILE_LIMITS, FEED_NAMES, Refusal, type OpenFeed } from '@hisn/domain';
import { cveIdOf, listOf, momentOf, objectOf, textOf, weaknessesOf, type Loose, type Unread } from './loose-values.ts';
import { nvdRecordOf } from './nvd-record.ts';
import { plainChunks, type Bytes } from './plain-chunks.ts';
import { splitRecords } from './split-records.ts';

const dayOf = (value: unknown): string | null => momentOf(value)?.slice(0, 10) ?? null;

function kevEntryOf(item: unknown): KevEntry | Unread {
  const entry = objectOf(item);
  const [id, addedOn] = [cveIdOf(entry.cveID), dayOf(entry.dateAdded)];
  if (!id) return { id, fault: 'it has no cveID' };
  if (!addedOn) return { id, fault: `${id} has no dateAdded like 2026-01-31` };
  return {
    id,
    addedOn,
    name: textOf(entry.vulnerabilityName) || id,
    description: textOf(entry.shortDescription, 5000),
    vendor: textOf(entry.vendorProject),
    product: textOf(entry.product),
    action: textOf(entry.requiredAction, 2000),
    dueOn: dayOf(entry.dueDate),
    ransomware: textOf(entry.knownRansomwareCampaignUse).toLowerCase() === 'known',
    weaknesses: weaknessesOf(listOf(entry.cwes)),
  };
}

const READERS = { nvd: nvdRecordOf, kev: kevEntryOf };
const BATCH = 200;

type RecordOf<Source extends OpenFeed> = Extract<FeedBatch, { source: Source }>['records'][number];

/** `envelope` is all but the records, and `count` is how many of those there were, of any kind. */
type Read = FeedSummary & { envelope: Loose; count: number };

/** Reads an NVD or KEV document and hands its records to `take` as they come, or refuses it. */
export async function readFeed(
  source: OpenFeed,
  bytes: Bytes,
  take: (batch: FeedBatch) => Promise<void> | void,
): Promise<Read> {
  const waiting: RecordOf<OpenFeed>[] = [];
  const skipped: (Unread & { line: number })[] = [];
  let [found, rejected] = [0, 0];
  const handOver = () => take({ source, records: waiting.splice(0) } as FeedBatch);

  const envelope = objectOf(
    await splitRecords(plainChunks(bytes), async (item, line) => {
      if (++found > FEED_FILE_LIMITS.records) throw new Refusal('feed-too-large', FEED_FILE_LIMITS);
      const read = READERS[source](item);
      if ('fault' in read) return void skipped.push({ ...read, line });
      if ('isRejected' in read && read.isRejected) rejected++;
      if (waiting.push(read) === BATCH) await handOver();
    }),
  );

  const { vulnerabilities: list } = envelope;
  if (!Array.isArray(list) || (list.length > 0 && found === skipped.length)) {
    const misdated = Array.isArray(list) && skipped.find(({ id }) => id !== null);
    throw misdated
      ? new Refusal('feed-dates-unreadable', { line: misdated.line })
      : new Refusal('feed-of-other-kind', { source: FEED_NAMES[source] });
  }
  await handOver();
  const madeAt = momentOf(envelope.timestamp ?? envelope.dateReleased);
  return {
    source,
    madeAt: madeAt === null ? null : new Date(madeAt),
    records: found - skipped.length - rejected,
    rejected,
    skipped,
    envelope,
    count: list.length,
  };
}

/** A source's reply, all at once, so that nothing is saved of one that is cut off. */
export async function readReply<Source extends OpenFeed>(
  source: Source,
  bytes: Bytes,
): Promise<Read & { items: RecordOf<Source>[] }> {
  const items: RecordOf<OpenFeed>[] = [];
  const read = await readFeed(source, bytes, ({ records }) => void items.push(...records));
  return { ...read, items: items as RecordOf<Source>[] };
}
