import { Refusal } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import type { Input, Result } from '../contract/endpoints.ts';
import type { Ports } from '../ports.ts';
import { feedSettings, feedStatuses, keyOf } from './feed-status.ts';
import type { FeedFile, FeedSummary } from './records.ts';
import { saveExploited } from './watches.ts';

export const listFeeds = (ports: Ports) => async (): Promise<Result<'GET /api/admin/feeds'>> => {
  const counts = await ports.feedStates.recordCounts();
  const items = (await feedStatuses(ports)).map((feed) => ({
    ...feed,
    hasKey: keyOf(ports, feed.source) !== '',
    records: counts[feed.source],
  }));
  return { items, total: items.length };
};

export const setFeedKey =
  ({ atomically, settings, feedStates }: Ports) =>
  (admin: Learner, { source, key, acceptsTerms }: Input<'PUT /api/admin/feeds/{source}/key'>): Promise<void> =>
    atomically(async () => {
      if (!acceptsTerms) throw Refusal.ofField('acceptsTerms', 'feed-terms-not-accepted');
      await settings.update(feedSettings, { [`${source}Key`]: key }, admin.id);
      // A new key has its own allowance.
      await feedStates.update(source, { nextAt: null, failure: null });
    });

export const removeFeedKey =
  ({ atomically, settings, feedStates, threatReports }: Ports) =>
  (admin: Learner, { source }: Input<'DELETE /api/admin/feeds/{source}/key'>): Promise<void> =>
    atomically(async () => {
      await settings.update(feedSettings, { [`${source}Key`]: '' }, admin.id);
      if (source === 'nvd') return;
      await threatReports.replace(source, []);
      await feedStates.update(source, { asOf: null, failure: null });
    });

const reportOf = ({ records, rejected, skipped }: FeedSummary) => ({ records, rejected, skipped: skipped.length });

/** Saves all of a file or none of it. `actorId` is null on the command line. */
export const importFeed =
  (ports: Ports) =>
  (file: FeedFile, actorId: string | null): Promise<FeedSummary> =>
    ports.atomically(async () => {
      const { vulnerabilities, feedStates, adminLog, clock } = ports;
      const summary = await file((batch) =>
        batch.source === 'nvd' ? vulnerabilities.saveNvd(batch.records) : saveExploited(ports, batch.records, false),
      );

      const { source, madeAt } = summary;
      const { asOf } = (await feedStates.all())[source];
      const made = madeAt && madeAt < clock.now() ? madeAt : clock.now();
      if (!asOf || asOf < made) await feedStates.update(source, { asOf: made, fromFile: true });
      await adminLog.record({ actorId, action: 'feed.import', subject: source, after: reportOf(summary) });
      return summary;
    });

export const uploadFeed =
  (ports: Ports) =>
  async (
    admin: Learner,
    { source }: Input<'POST /api/admin/feeds/{source}/file'>,
    { body }: { body: Uint8Array },
  ): Promise<Result<'POST /api/admin/feeds/{source}/file'>> =>
    reportOf(await importFeed(ports)(ports.feeds.fileOf(source, body), admin.id));
