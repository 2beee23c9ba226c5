import { FeedError, type Feeds, type ThreatPorts } from '@hisn/application/threats/ports.ts';
import type { ThreatReport } from '@hisn/application/threats/records.ts';
import { json, sql } from '../database/sql.ts';
import type { Config } from '../platform/config.ts';
import type { Platform } from '../platform/platform.ts';
import { readFeedConfig } from './feed-config.ts';
import { requestFeed } from './feed-request.ts';
import { createFeedStates } from './feed-states.ts';
import { nvdPages } from './nvd-client.ts';
import { readFeed, readReply } from './read-feed.ts';
import { createVulnerabilities } from './vulnerabilities.ts';

function createFeeds({ environment, feeds }: Config): Feeds {
  const config = readFeedConfig(environment);
  return {
    arePolled: feeds,
    nvd: (range, key, stop) => nvdPages(config, range, key, stop),
    async kev(stop) {
      const request = {
        url: new URL(config.urls.kev),
        forbidden: 'throttled',
        timeoutSeconds: config.timeoutSeconds,
        stop,
      } as const;
      const { items } = await requestFeed(request, (body) => readReply('kev', body));
      // The catalogue is never empty, and believing that it was would unlist everything.
      if (items.length === 0) throw new FeedError('unreadable');
      return items;
    },
    async reports(source, key, stop) {
      // Its country names are loaded only on a site that has a key.
      const { abusiveAddresses, subscribedPulses } = await import('./report-clients.ts');
      return (source === 'otx' ? subscribedPulses : abusiveAddresses)(config, key, stop);
    },
    fileOf: (source, bytes) => (take) => readFeed(source, [bytes], take),
  };
}

export function threatAdapters({ db, clock, config }: Platform): ThreatPorts {
  return {
    feeds: createFeeds(config),
    feedStates: createFeedStates(db),
    vulnerabilities: createVulnerabilities(db),

    threatReports: {
      async replace(source, reports) {
        const unique = [...new Map(reports.map((report) => [report.id, report])).values()];
        await db.run(
          sql`DELETE FROM threat_reports WHERE source = ${source} AND id <> ALL (${unique.map(({ id }) => id)}::text[])`,
        );
        await db.run(sql`
          INSERT INTO threat_reports AS old (source, id, position, report)
          SELECT ${source}, report->>'id', position, report FROM jsonb_array_elements(${json(unique)}) WITH ORDINALITY AS given (report, position)
          ON CONFLICT (source, id) DO UPDATE SET
            position = excluded.position, report = excluded.report, previous_measure = (old.report->'measure')::integer`);
      },
      async all() {
        const rows = await db.rows<{ report: ThreatReport; previousMeasure: number | null }>(sql`
          SELECT report, previous_measure FROM threat_reports ORDER BY source DESC, position`);
        return rows.map(({ report, previousMeasure }) => ({ ...report, previousMeasure }));
      },
    },

    watches: {
      lock: async (userId) => void (await db.run(sql`SELECT FROM users WHERE id = ${userId} FOR NO KEY UPDATE`)),
      of: (userId) => db.rows(sql`SELECT id, term FROM watches WHERE user_id = ${userId} ORDER BY lower(term)`),
      async add(userId, term) {
        await db.run(sql`INSERT INTO watches (user_id, term, created_at) VALUES (${userId}, ${term}, ${clock.now()})`);
      },
      remove: async (userId, id) =>
        (await db.run(sql`DELETE FROM watches WHERE user_id = ${userId} AND id = ${id}`)) > 0,
      asOf: (day) =>
        db.rows(sql`
          SELECT lower(term) AS term, array_agg(user_id::text) AS user_ids FROM watches
          WHERE (created_at AT TIME ZONE 'UTC')::date <= ${day}::date GROUP BY 1`),
    },
  };
}
