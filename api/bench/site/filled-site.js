import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { createJiti } from 'jiti';
import pg from 'pg';
import { startPostgres } from '../../../.scripts/throwaway-postgres.js';
import { copyLearners } from './copy-learners.js';

const jiti = createJiti(import.meta.url);
const { serve } = await jiti.import('../../../web/e2e/site/server-process.ts');
const { Client } = await jiti.import('../../test/site/client.ts');
const { ATTEMPT, FLAG, form } = await jiti.import('../../test/challenges/arrange.ts');

export { FLAG };
export const PASSWORD = 'lantern over the falaj';
const ADMIN = 'head@example.org';

/** The Nth model has solved N challenges, which comes to 20 each on average. The rest stay unsolved, for the load. */
const [MODELS, CHALLENGES] = [39, 60];
const CATEGORIES = ['Cryptography', 'Forensics', 'Web Security', 'Network Security', 'Binary Exploitation'];

/** The built server on a throwaway database, which commits to disk as a real one does. */
export class BenchSite {
  twins = [];

  async create({ embedded = false } = {}) {
    this.postgres = embedded ? null : await startPostgres({ durable: true });
    if (!embedded && !this.postgres) throw new Error('This benchmark needs PostgreSQL’s programs.');
    this.environment = {
      HISN_DATA_DIR: await mkdtemp(join(tmpdir(), 'hisn-bench-')),
      HISN_ACCESS: 'open',
      HISN_ADMIN_EMAIL: ADMIN,
      HISN_ADMIN_PASSWORD: PASSWORD,
      ...(this.postgres && { DATABASE_URL: this.postgres.url }),
      ...(process.env.BENCH_NODE_OPTIONS && { NODE_OPTIONS: process.env.BENCH_NODE_OPTIONS }),
    };
    await this.start();
    this.admin = await this.logIn(ADMIN);
    return this;
  }

  get origin() {
    return this.server.origin;
  }

  /** Resolves to the seconds until it was ready. */
  async start() {
    const began = performance.now();
    this.server = await serve(this.environment);
    return (performance.now() - began) / 1000;
  }

  /** Another server process on the same PostgreSQL. */
  async twin() {
    this.twins.push(await serve(this.environment));
    return this.twins.at(-1);
  }

  async restart() {
    await this.server.stop();
    return this.start();
  }

  /** The server's resident memory. */
  megabytes() {
    return Math.round(Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${this.server.pid}/status`, 'utf8'))[1]) / 1024);
  }

  client(cookie) {
    const client = new Client(() => this.origin);
    if (cookie) client.cookies.set(...cookie.split('='));
    return client;
  }

  async logIn(email) {
    const client = this.client();
    await client.ok('POST /api/auth/login', { email, password: PASSWORD });
    return Object.assign(client, { id: (await client.ok('GET /api/me')).id });
  }

  /** New, confirmed accounts, each signed in once. With no mail server, the links are printed. */
  async signUp(count, prefix) {
    const emails = Array.from({ length: count }, (_, n) => `${prefix}${n}@example.org`);
    const from = this.server.output.stdout.length;
    const links = () => [...this.server.output.stdout.slice(from).matchAll(/verify-email\?token=(\S+)\n/g)];
    await Promise.all(emails.map((email) => this.client().ok('POST /api/auth/signup', { email, password: PASSWORD })));
    while (links().length < count) await pause(200);
    for (const [, token] of links()) await this.client().ok('POST /api/auth/verify-email', { token });
    return Promise.all(emails.map((email) => this.logIn(email)));
  }

  async addChallenges(count, more = {}) {
    const ids = [];
    for (let n = 0; n < count; n++) {
      const fields = { title: `Gate ${n}`, category: CATEGORIES[n % 5], points: 100 + 10 * (n % 7), ...more };
      ids.push((await this.admin.ok('POST /api/admin/challenges', form(fields))).id);
    }
    return ids;
  }

  async sql(work) {
    const db = new pg.Client(this.postgres.url);
    await db.connect();
    return work(db).finally(() => db.end());
  }

  /** Gives the site `count` learners and 20 times as many solves. */
  async fill(count) {
    const challenges = await this.addChallenges(CHALLENGES);
    const models = await this.signUp(MODELS, 'model');
    await Promise.all(
      models.map(async (model, n) => {
        await model.ok('POST /api/learning/modules/{moduleId}/sections/{sectionId}/completion', {
          moduleId: 'os-concepts',
          sectionId: 'who-says-no',
        });
        for (const id of challenges.slice(0, n + 1)) await model.ok(ATTEMPT, { id, answer: FLAG });
      }),
    );
    await this.server.stop();
    await this.sql((db) =>
      copyLearners(
        db,
        models.map(({ id }) => id),
        count,
      ),
    );
    await this.start();
    return Object.assign(this, { learners: count, unsolved: challenges.slice(MODELS) });
  }

  async destroy() {
    for (const server of [...this.twins, this.server]) await server?.stop();
    this.postgres?.destroy();
    if (this.environment) await rm(this.environment.HISN_DATA_DIR, { recursive: true, force: true });
  }
}

export const cookieOf = (learner) => `hisn-sign-in=bench-${learner}`;

export async function withBenchSite(options, work) {
  const site = new BenchSite();
  try {
    return await work(await site.create(options));
  } finally {
    await site.destroy();
  }
}
