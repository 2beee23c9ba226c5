import { once } from 'node:events';
import sharp from 'sharp';
import { SMTPServer } from 'smtp-server';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { PASSWORD, useSite } from '../site/test-site.ts';

const site = useSite();
let head;
beforeAll(async () => (head = await site.account({ role: 'super-admin' })));

const change = (changes) => head.call('PATCH /api/admin/settings', changes);
const publicSettings = async () => (await site.guest().ok('GET /api/session')).site;

describe('a notification', () => {
  const wording = { title: { en: 'Exam', ar: 'اختبار' }, message: 'On Sunday', link: '/challenges' };
  const send = (fields) => head.ok('POST /api/admin/notifications', { ...wording, ...fields });
  const titles = async (client) => {
    await site.runJobs();
    const { items } = await client.ok('GET /api/notifications');
    return items.filter(({ kind }) => kind === 'announcement').map(({ title }) => title);
  };

  it('reaches its tier or group in each reader’s language, and can be taken back', async () => {
    const [free, premium] = [await site.account(), await site.account({ tier: 'premium' })];
    await head.ok('POST /api/admin/rosters/people', { people: [{ email: free.email, group: 'A' }] });
    const { id } = await send({ audience: 'tier', target: 'premium' });
    await send({ audience: 'group', target: 'A', title: 'Group' });
    expect(await titles(premium.with({ 'accept-language': 'ar' }))).toEqual(['اختبار']);
    expect(await titles(free)).toEqual(['Group']);

    await head.ok('DELETE /api/admin/notifications/{id}', { id });
    expect(await titles(premium)).toEqual([]);
    expect((await head.ok('GET /api/admin/notifications', { status: 'sent' })).items).toMatchObject([
      { audienceName: 'A', recipients: 1 },
    ]);
  });

  it('counts an admin in the business tier, as the list of users does', async () => {
    await send({ audience: 'tier', target: 'free', title: 'Upgrade' });
    const { id } = await send({ audience: 'tier', target: 'business', title: 'Seats' });
    expect(await titles(head)).toEqual(['Seats']);
    await head.ok('DELETE /api/admin/notifications/{id}', { id });
  });

  it('waits for its time, and then reaches those who joined meanwhile, unless it was cancelled', async () => {
    const sendAt = new Date(site.clock.time + 60_000).toISOString();
    await send({ audience: 'all', sendAt });
    await head.ok('DELETE /api/admin/notifications/{id}', await send({ audience: 'all', sendAt, title: 'Cancelled' }));
    const newcomer = await site.account();
    expect(await titles(newcomer)).toEqual([]);
    site.clock.advance({ minutes: 1 });
    expect(await titles(newcomer)).toEqual(['Exam']);
  });

  it('is tested on its author, kept as a template, and refused when it is wrong', async () => {
    await head.ok('POST /api/admin/notifications/test', { ...wording, title: 'Trial' });
    expect(await titles(head)).toContain('Trial');
    for (const message of ['First', 'Second'])
      await head.ok('POST /api/admin/notification-templates', { ...wording, message, name: 'Exams' });
    expect((await head.ok('GET /api/admin/notifications/options')).templates).toMatchObject([
      { name: 'Exams', message: { ar: 'Second' } },
    ]);

    const faulted = async (fields) =>
      (await head.call('POST /api/admin/notifications', { ...wording, audience: 'all', ...fields })).body.fields[0]
        .path;
    expect(await faulted({ link: 'javascript:alert(1)' })).toBe('link');
    expect(await faulted({ audience: 'group', target: 'None' })).toBe('target');
    expect(await faulted({ sendAt: '2020-01-01T00:00:00Z' })).toBe('sendAt');
  });
});

it('exports contact messages and subscribers without a live formula', async () => {
  await site
    .guest()
    .ok('POST /api/contact', { name: '@مريم', email: 'm@example.org', message: '=HYPERLINK("x") and more words' });
  await site.guest().ok('POST /api/newsletter/subscribe', { email: 'reader@example.org' });
  expect(String(await head.ok('GET /api/admin/contact-messages.csv'))).toContain(
    `,'@مريم,m@example.org,general,"'=HYPERLINK(""x"")`,
  );
  expect(String(await head.with({ 'accept-language': 'ar' }).ok('GET /api/admin/newsletter/subscribers.csv'))).toMatch(
    /^\ufeffالبريد الإلكتروني,.*\r\nreader@example.org,en,/,
  );
});

describe('the settings', () => {
  it('show on the site at once, and a wrong one changes nothing', async () => {
    await change({ name: { en: 'Nizwa Cyber', ar: 'نزوى' }, socialLinks: { x: 'https://x.example/n', linkedin: '' } });
    const refused = await change({ name: 'Other', timeZone: 'Mars/Olympus', socialLinks: { x: 'javascript:1' } });
    expect(refused.body.fields.map(({ path }) => path)).toEqual(['timeZone', 'socialLinks.x']);
    const { name, socialLinks } = await publicSettings();
    expect([name.en, socialLinks]).toEqual(['Nizwa Cyber', { x: 'https://x.example/n' }]);
  });

  it('take a picture as the logo, and nothing else', async () => {
    const body = await sharp({ create: { width: 8, height: 4, channels: 3, background: 'red' } })
      .png()
      .toBuffer();
    expect(await head.refusal('PUT /api/admin/settings/logo', {}, { body: '<svg/>' })).toBe('logo-type');
    const { logoUrl } = await head.ok('PUT /api/admin/settings/logo', {}, { body });
    expect((await site.guest().call(`GET ${logoUrl}`)).headers.get('content-type')).toBe('image/webp');
    await head.ok('DELETE /api/admin/settings/logo');
    expect((await site.guest().call(`GET ${logoUrl}`)).status).toBe(404);
  });

  it('limit sign-up to domains, or to invitations', async () => {
    const signUp = async (email) =>
      (await site.guest().call('POST /api/auth/signup', { email, password: PASSWORD })).body.code;
    expect((await change({ signUp: 'domains' })).body.code).toBe('invalid-domain');
    await change({ signUp: 'domains', signUpDomains: ['@School.example'] });
    expect((await change({ confirmEmail: false })).body.code).toBe('domains-need-confirmation');
    expect(await signUp('Pupil@school.example')).toBeUndefined();
    expect(await signUp('pupil@notschool.example')).toBe('sign-up-domain');
    await change({ signUp: 'invitation' });
    expect(await signUp('other@school.example')).toBe('sign-up-by-invitation');
  });

  it('set a mail server, test it, and show and retry what it refuses, never showing its password', async () => {
    const delivered = [];
    let isFull = true;
    const smtp = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      onAuth: ({ password }, _session, done) =>
        done(password === 'p@ss:w/rd' ? null : new Error('Bad password'), { user: 1 }),
      onRcptTo: ({ address }, _session, done) =>
        done(isFull && address !== head.email ? Object.assign(new Error('Mailbox full'), { responseCode: 552 }) : null),
      onData: (stream, { envelope }, done) =>
        stream.resume().on('end', () => (delivered.push(envelope.rcptTo[0].address), done())),
    });
    await once(smtp.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => smtp.close());
    await site.runJobs();

    const server = { host: '127.0.0.1', port: smtp.server.address().port, security: 'none', username: 'hisn' };
    await head.ok('PUT /api/admin/mail', { ...server, password: 'wrong' });
    expect((await head.call('POST /api/admin/mail/test')).body.detail).toContain('Bad password');
    await head.ok('PUT /api/admin/mail', { ...server, password: 'p@ss:w/rd' });
    const saved = await head.ok('PUT /api/admin/mail', { ...server, from: 'hisn@example.org' });
    expect(await head.ok('POST /api/admin/mail/test')).toEqual({ to: head.email, usesOutbox: false });
    const [{ id: entry }] = (await head.ok('GET /api/admin/audit-log', { search: 'mail', action: 'settings.update' }))
      .items;
    expect(JSON.stringify([saved, await head.ok('GET /api/admin/audit-log/{id}', { id: entry })])).not.toContain(
      'p@ss',
    );

    await head.ok('POST /api/admin/rosters/people', { people: [{ email: 'full@example.org' }] });
    await site.runJobs();
    const { items } = await head.ok('GET /api/admin/mail/queue', { status: 'failed' });
    expect(items).toMatchObject([{ to: 'full@example.org', lastError: expect.stringContaining('Mailbox full') }]);
    const { checks, database } = await head.ok('GET /api/admin/diagnostics');
    expect(checks).toEqual(
      expect.arrayContaining([
        { name: 'mail', passed: true },
        { name: 'jobs', passed: false },
      ]),
    );
    expect(database.bytes).toBeGreaterThan(0);

    isFull = false;
    await head.ok('POST /api/admin/mail/queue/{id}/retry', { id: items[0].id });
    await site.runJobs();
    expect(delivered).toEqual([head.email, 'full@example.org']);

    expect(await head.ok('PUT /api/admin/mail', { ...server, security: 'starttls' })).toMatchObject({
      hasPassword: true,
    });
    expect(await head.refusal('POST /api/admin/mail/test')).toBe('mail-not-sent');
    expect(await head.ok('PUT /api/admin/mail', { host: '' })).toMatchObject({ source: 'outbox', hasPassword: false });
  });
});
