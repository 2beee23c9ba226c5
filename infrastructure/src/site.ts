import type { DataSource } from 'typeorm';
import type { Clock, Log } from '@hisn/application/platform/ports.ts';
import type { Ports } from '@hisn/application/ports.ts';
import { createAdminLog } from './admin-log/admin-log.ts';
import { openCatalog } from './catalog/catalog.ts';
import { createPorts } from './create-ports.ts';
import { Bus } from './database/bus.ts';
import { Database } from './database/database.ts';
import { prepareDatabase } from './database/prepare-database.ts';
import { sharedTransactions } from './database/shared-transaction.ts';
import { sql } from './database/sql.ts';
import { createFiles } from './files/files.ts';
import { JobQueue } from './jobs/job-queue.ts';
import { createLive } from './live/live.ts';
import { createMailer } from './mail/mailer.ts';
import type { Config } from './platform/config.ts';
import { createLimits } from './platform/limits.ts';
import { BUNDLED_CONTENT } from './platform/package-root.ts';
import type { Platform } from './platform/platform.ts';
import { PublicAddress } from './platform/public-address.ts';
import { openSecrets } from './platform/secrets.ts';
import { openSettings } from './settings/settings.ts';
import { WorkerPool } from './workers/worker-pool.ts';
import { loadContent } from './load-content.ts';

export interface SiteOptions {
  readonly log: Log;
  /** Shows a line to the operator. */
  readonly print: (line: string) => void;
  readonly clock?: Clock;
  /** Loads the bundled content from here. Null leaves the stored catalogue as it is. */
  readonly contentFolder?: string | null;
}

/** An open database with everything that is built on it. */
export interface Site {
  readonly ports: Ports;
  readonly platform: Platform;
  readonly queue: JobQueue;
  readonly address: PublicAddress;
  close(): Promise<void>;
}

/** Builds the site on a database that is open already, and that its `close` leaves open. */
export async function assembleSite(source: DataSource, config: Config, options: SiteOptions): Promise<Site> {
  const { log, print, clock = { now: () => new Date() }, contentFolder = BUNDLED_CONTENT } = options;
  const db = new Database(source);
  const releases: (() => void | Promise<void>)[] = [];
  const close = async (): Promise<void> => {
    for (const release of releases.splice(0).reverse()) await release();
  };

  try {
    const bus = new Bus(db, config.databaseUrl, log);
    releases.push(() => bus.close());
    await bus.open();

    const base = { db, bus, config, log, clock };
    if (contentFolder !== null) await loadContent(base, contentFolder);

    const address = new PublicAddress(config);
    const linkTo = (path: string): string => `${address.origin}${path}`;
    const adminLog = createAdminLog(base);
    const secrets = await openSecrets(db);
    const settings = await openSettings(base, adminLog);
    const queue = new JobQueue(db, clock);
    const workers = new WorkerPool();
    releases.push(() => workers.close());
    const platform: Platform = {
      ...base,
      adminLog,
      secrets,
      settings,
      linkTo,
      workers,
      contentFolder: contentFolder ?? BUNDLED_CONTENT,
      jobs: queue,
      catalog: await openCatalog({ ...base, adminLog }),
      files: createFiles(base),
      limits: createLimits(db, clock, secrets),
      live: createLive(base),
      mailer: createMailer({ config, jobs: queue, settings, linkTo }, print),
      atomically: (work) => db.atomically(work),
      atomicallyWithOthers: sharedTransactions(db, log),
      checkDatabase: async () => void (await db.run(sql`SELECT 1`)),
      onClose: (release) => releases.push(release),
    };
    return { ports: await createPorts(platform), platform, queue, address, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Opens the site for as long as `work` takes, without serving it. */
export async function withSite<T>(config: Config, options: SiteOptions, work: (site: Site) => Promise<T>): Promise<T> {
  const database = await prepareDatabase(config, options.log);
  try {
    const site = await assembleSite(await database.open(), config, options);
    return await work(site).finally(site.close);
  } finally {
    await database.close();
  }
}
