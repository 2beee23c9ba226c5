import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, inject, vi } from 'vitest';
import { findChromium } from '../../../.scripts/find-chromium.js';
import { Client } from '../../../api/test/site/client.ts';
import { readOutbox } from '../../../api/test/site/outbox.ts';
import { createPostgresDatabase } from '../../../api/test/site/postgres.ts';
import { runHisn, serve } from './server-process.ts';
import { wordingIn } from './wording.ts';

export const PASSWORD = 'lantern over the falaj';
const ADMIN = 'head@example.org';
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-quic', '--disable-gpu'];

/** The built app as a process of its own, with a browser to use it. */
export class BuiltSite {
  contexts = [];
  /** Console errors, uncaught errors and requests to other hosts. */
  faults = [];
  accounts = 0;

  /** PostgreSQL starts sooner, so a site uses it where there is one, unless it asks to be `embedded`. */
  constructor(environment, { embedded = false } = {}) {
    this.environment = environment;
    this.isEmbedded = embedded || !inject('template').database;
  }

  get origin() {
    return this.server.origin;
  }

  async create() {
    this.dataDir = await mkdtemp(join(tmpdir(), 'hisn-browser-'));
    if (this.isEmbedded) await cp(inject('template').folder, this.dataDir, { recursive: true });
    else this.postgres = await createPostgresDatabase(inject('template').database);
    const given = typeof this.environment === 'function' ? await this.environment() : this.environment;
    this.environment = {
      HISN_DATA_DIR: this.dataDir,
      DATABASE_URL: this.postgres?.url,
      HISN_ADMIN_EMAIL: ADMIN,
      HISN_ADMIN_PASSWORD: PASSWORD,
      ...given,
    };
    this.browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
  }

  /** After the first start it keeps its port, so open pages find it again. */
  async start() {
    this.server = await serve(this.environment);
    this.environment.PORT = new URL(this.origin).port;
  }

  async restart() {
    expect(await this.server.stop()).toBe(0);
    await this.start();
  }

  async destroy() {
    await this.browser?.close();
    await this.server?.stop();
    await this.postgres?.drop();
    await rm(this.dataDir, { recursive: true, force: true });
  }

  /** Runs `hisn` on this site's data folder. The server must not be running. */
  cli(...args) {
    return runHisn(args, this.environment);
  }

  guest() {
    return new Client(() => this.origin);
  }

  async logIn(email, password = PASSWORD) {
    const client = this.guest();
    await client.ok('POST /api/auth/login', { email, password });
    return Object.assign(client, await client.ok('GET /api/me'));
  }

  /** The Super Admin, as an API client. */
  admin() {
    return this.logIn(ADMIN);
  }

  /** A new, confirmed account, as an API client with the fields of `/api/me`. */
  async learner(fields = {}) {
    const form = { email: `learner${++this.accounts}@example.org`, password: PASSWORD, ...fields };
    await this.guest().ok('POST /api/auth/signup', form);
    await this.guest().ok('POST /api/auth/verify-email', { token: (await this.mailTo(form.email)).token });
    return this.logIn(form.email, form.password);
  }

  /** Waits for the `nth` mail to an address. */
  async mailTo(address, nth = 1) {
    const count = async () => (await readOutbox(this.dataDir, address)).length;
    await vi.waitFor(async () => expect(await count()).toBeGreaterThanOrEqual(nth), { timeout: 20_000 });
    return (await readOutbox(this.dataDir, address))[nth - 1];
  }

  /** A page in a browser of its own, signed in `as` a client if one is given. */
  async open({ language = 'en', width = 1440, as } = {}) {
    const context = await this.browser.newContext({
      baseURL: this.origin,
      locale: language === 'ar' ? 'ar-OM' : 'en-GB',
      timezoneId: 'Asia/Muscat',
      viewport: { width, height: width < 600 ? 844 : 900 },
      reducedMotion: 'reduce',
    });
    this.contexts.push(context);
    context.setDefaultTimeout(30_000);
    if (as) await context.addCookies([...as.cookies].map(([name, value]) => ({ name, value, url: this.origin })));

    // Chromium logs every refusal, such as a wrong password, as a failed resource. Those are not faults.
    const isRefusal = (text) => /^Failed to load resource: the server responded with a status of 4/.test(text);
    context.on(
      'console',
      (message) => message.type() === 'error' && !isRefusal(message.text()) && this.faults.push(message.text()),
    );
    context.on('weberror', (fault) => this.faults.push(fault.error().stack));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && !['127.0.0.1', 'localhost'].includes(hostname))
        this.faults.push(`Request to ${hostname}`);
    });
    return { page: await context.newPage(), t: await wordingIn(language) };
  }

  /** Closes every page, and fails on what went wrong in them. */
  async closePages() {
    for (const context of this.contexts.splice(0)) await context.close();
    expect(this.faults.splice(0)).toEqual([]);
  }
}

/** One running site for a test file, set up with a Super Admin. `environment` may be a function that gives one. */
export function useBuiltSite(environment = {}, options = {}) {
  const site = new BuiltSite(environment, options);
  beforeAll(() => site.create().then(() => site.start()));
  afterEach(() => site.closePages());
  afterAll(() => site.destroy());
  return site;
}
