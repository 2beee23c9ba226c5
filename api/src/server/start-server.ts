import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Logger } from 'pino';
import { setUpUnattended } from '@hisn/application/accounts/set-up.ts';
import { Refusal } from '@hisn/domain';
import { prepareDatabase } from '@hisn/infrastructure/database/prepare-database.ts';
import { JobRunner } from '@hisn/infrastructure/jobs/job-runner.ts';
import type { Config } from '@hisn/infrastructure/platform/config.ts';
import { OperatorError } from '@hisn/infrastructure/platform/operator-error.ts';
import type { Site, SiteOptions } from '@hisn/infrastructure/site.ts';
import { createAdapter } from '../http/create-adapter.ts';
import { serveWebApp } from '../http/web-app.ts';
import { serveMetrics } from '../operations/metrics.ts';
import { AppModule } from './app-module.ts';
import { SITE } from './tokens.ts';

/** How long requests under way get to finish when the server stops. */
const GRACE_MS = 10_000;

export interface ServerOptions extends SiteOptions {
  readonly log: Logger;
  /** False leaves jobs waiting until `jobs.runDue()` is called. */
  readonly pollJobs?: boolean;
}

export interface Server {
  readonly site: Site;
  readonly jobs: JobRunner;
  readonly port: number;
  close(): Promise<void>;
}

async function listen(app: NestFastifyApplication, { host, port }: Config): Promise<number> {
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE') throw new OperatorError(`Port ${port} is in use. Set PORT to another one.`);
    if (!error.syscall) throw error;
    throw new OperatorError(`Hisn cannot listen on HOST ${host} and PORT ${port} (${error.code}).`);
  });
  return (app.getHttpServer().address() as AddressInfo).port;
}

async function createFirstAdmin({ ports }: Site, { admin, accessMode }: Config): Promise<void> {
  if (!admin) return;
  await setUpUnattended(ports)(admin, accessMode ?? undefined).catch((error: unknown) => {
    throw error instanceof Refusal ? new OperatorError(`HISN_ADMIN_PASSWORD was refused. ${error.message}`) : error;
  });
}

export async function startServer(config: Config, options: ServerOptions): Promise<Server> {
  const database = await prepareDatabase(config, options.log);
  let app: NestFastifyApplication | undefined;
  let underWay = 0;

  async function close(): Promise<void> {
    const deadline = Date.now() + GRACE_MS;
    // Browsers keep connections open, some never used, and each would hold the shutdown up.
    const sweep = setInterval(() => {
      if (underWay === 0 || Date.now() > deadline) app?.getHttpServer().closeAllConnections();
    }, 20);
    try {
      await app?.close();
    } finally {
      clearInterval(sweep);
      await database.close();
    }
  }

  try {
    const adapter = await createAdapter(config, options.log);
    app = await NestFactory.create<NestFastifyApplication>(AppModule.on(database, config, options), adapter, {
      logger: false,
      bodyParser: false,
      abortOnError: false,
    });
    const [site, jobs] = [app.get<Site>(SITE), app.get(JobRunner)];
    app.getHttpServer().on('request', (_request, response) => {
      underWay++;
      response.on('close', () => underWay--);
    });
    await serveMetrics(adapter.getInstance(), site);
    await serveWebApp(adapter.getInstance(), site);
    await createFirstAdmin(site, config);

    const port = await listen(app, config);
    site.address.listensOn(port);
    await jobs.start({ poll: options.pollJobs ?? true });
    // On a large site the first count of solves takes seconds. If it fails, the first list of challenges tries again.
    if (options.pollJobs ?? true) site.ports.challengeTallies.recent().catch(() => undefined);
    return { site, jobs, port, close };
  } catch (error) {
    await close();
    throw error;
  }
}
