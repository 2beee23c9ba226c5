import { setTimeout as sleep } from 'node:timers/promises';
import { FeedError } from '@hisn/application/threats/ports.ts';
import type { NvdRecord } from '@hisn/application/threats/records.ts';
import { INSIGHTS } from '@hisn/domain';
import type { FeedConfig } from './feed-config.ts';
import { requestFeed } from './feed-request.ts';
import { numberOf } from './loose-values.ts';
import { readReply } from './read-feed.ts';

const DAY_MS = 86_400_000;
const LONGEST_RANGE_MS = 120 * DAY_MS;
const PAGE_SIZE = 2000;
/** A record can appear a while after the time that it bears. */
const OVERLAP_MS = 15 * 60_000;

const stamp = (time: number): string => encodeURIComponent(new Date(time).toISOString().replace('Z', '+00:00'));

function filtersFor(since: Date | null, until: Date): string[] {
  const end = until.getTime();
  if (!since) return [`pubStartDate=${stamp(end - INSIGHTS.recentDays * DAY_MS)}&pubEndDate=${stamp(end)}`, 'hasKev'];
  const filters = [];
  for (let start = since.getTime() - OVERLAP_MS; start < end; start += LONGEST_RANGE_MS)
    filters.push(`lastModStartDate=${stamp(start)}&lastModEndDate=${stamp(Math.min(start + LONGEST_RANGE_MS, end))}`);
  return filters;
}

export async function* nvdPages(
  { urls, timeoutSeconds, nvdPauseSeconds }: FeedConfig,
  { since, until }: { since: Date | null; until: Date },
  key: string,
  stop: AbortSignal,
): AsyncGenerator<readonly NvdRecord[]> {
  let isFirst = true;
  for (const filter of filtersFor(since, until)) {
    for (let start = 0, total = 1; start < total; isFirst = false) {
      if (!isFirst) await sleep(nvdPauseSeconds * 1000, undefined, { signal: stop });
      const url = new URL(`?${filter}&resultsPerPage=${PAGE_SIZE}&startIndex=${start}`, urls.nvd);
      const headers: Record<string, string> = key ? { apiKey: key } : {};
      const page = await requestFeed({ url, headers, forbidden: 'throttled', timeoutSeconds, stop }, (body) =>
        readReply('nvd', body),
      );
      total = numberOf(page.envelope.totalResults, 10_000_000) ?? Infinity;
      // An empty page before the end would skip records for good, if the fetch counted as done.
      if (total === Infinity || (page.count === 0 && start < total)) throw new FeedError('unreadable');
      start += page.count;
      yield page.items;
    }
  }
}
