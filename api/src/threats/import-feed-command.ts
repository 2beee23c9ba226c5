import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { importFeed } from '@hisn/application/threats/manage-feeds.ts';
import type { FeedBatch, FeedFile, FeedSummary } from '@hisn/application/threats/records.ts';
import { FEED_NAMES, OPEN_FEEDS, Refusal, severityOfScore } from '@hisn/domain';
import { readFeed } from '@hisn/infrastructure/threats/read-feed.ts';
import { DRY_RUN, UsageError, type CliCommand, type Report } from '../cli/command.ts';

function listed(batch: FeedBatch): object[] {
  const scored =
    batch.source === 'kev'
      ? batch.records.map(({ id }) => ({ id, score: null }))
      : batch.records
          .filter(({ isRejected }) => !isRejected)
          .map(({ id, metric }) => ({ id, score: metric?.score ?? null }));
  return scored.map(({ id, score }) => ({ id, score, severity: severityOfScore(score) }));
}

function refused(file: string, message: string, line?: unknown): Report {
  return {
    vulnerabilities: [],
    summary: [],
    problems: [{ severity: 'error', file, message, ...(typeof line === 'number' && { line }) }],
  };
}

export const importFeedCommand: CliCommand = {
  usage: 'import feed <source> <file>',
  description: 'load a saved "nvd" or "kev" feed, as JSON or gzipped JSON',
  options: DRY_RUN,
  adminPage: '/admin/feeds',
  async run({ args: [name = '', file = ''], options, withSite }) {
    const source = OPEN_FEEDS.find((each) => each === name.toLowerCase());
    if (!source) throw new UsageError('The source must be "nvd" or "kev".');
    const facts = await stat(file).catch(() => null);
    if (!facts || facts.isDirectory())
      return refused(file, facts ? 'This is a folder. Name one file.' : 'There is no such file.');

    const vulnerabilities: object[] = [];
    const read: FeedFile = (take) =>
      readFeed(source, createReadStream(file, { highWaterMark: 2 ** 18 }), (batch) => {
        if (options.json) vulnerabilities.push(...listed(batch));
        return take(batch);
      });

    const isDryRun = options.dryRun === true;
    let summary: FeedSummary;
    try {
      summary = await (isDryRun
        ? read(() => Promise.resolve())
        : withSite(({ ports }) => importFeed(ports)(read, null)));
    } catch (error) {
      if (error instanceof Refusal) return refused(file, error.message, error.problem.params?.line);
      throw error;
    }

    const { records, rejected, skipped } = summary;
    const counts = `${records} ${FEED_NAMES[source]} records${rejected > 0 ? `, leaving out ${rejected} rejected ones` : ''}.`;
    return {
      vulnerabilities,
      problems: skipped.map(({ line, fault }) => ({
        severity: 'warning',
        file,
        line,
        message: `A record was skipped: ${fault}.`,
      })),
      summary: [isDryRun ? `Dry run, so nothing was saved. It would load ${counts}` : `Loaded ${counts}`],
    };
  },
};
