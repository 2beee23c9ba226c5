import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ACCOUNT_CHANGED } from '@hisn/application/live/ports.ts';
import { beforeAll, describe, expect, it } from 'vitest';
import { ENDPOINTS } from '@hisn/application/contract/endpoints.ts';
import { sql } from '@hisn/infrastructure/database/sql.ts';
import { ATTEMPT, create, FLAG } from '../challenges/arrange.ts';
import { hisn, PASSWORD, useSite } from '../site/test-site.ts';

const site = useSite();
let head, admin;

beforeAll(async () => {
  head = await site.account({ role: 'super-admin', username: 'head' });
  admin = await site.account({ role: 'admin', username: 'deputy' });
});

const list = async (query) => (await admin.ok('GET /api/admin/users', query)).items.map(({ email }) => email);
const detail = ({ id }) => admin.ok('GET /api/admin/users/{id}', { id });
const logIn = ({ email }) => site.guest().call('POST /api/auth/login', { email, password: PASSWORD });

async function lastLogged(query) {
  const [{ id }] = (await head.ok('GET /api/admin/audit-log', query)).items;
  return head.ok('GET /api/admin/audit-log/{id}', { id });
}

describe('accounts', () => {
  it('are searched in either script, filtered, sorted, paged and exported', async () => {
    const maryam = await site.account({ email: 'm@find.example', fullName: 'أمل البلوشي', tier: 'premium' });
    await site.account({ email: 'z@find.example', fullName: "=Zoë O'Neil", confirmedAt: null });
    expect(await list({ search: 'امل' })).toEqual([maryam.email]);
    expect(await list({ search: 'zoe', status: 'unconfirmed' })).toEqual(['z@find.example']);
    expect(await list({ tier: 'premium' })).toEqual([maryam.email]);
    expect(await list({ role: 'admin' })).toEqual([admin.email]);
    expect(await list({ search: '@find', sort: 'email', order: 'desc', limit: 1, offset: 1 })).toEqual([maryam.email]);

    const csv = await admin.ok('GET /api/admin/users.csv', { search: '@find', sort: 'email', order: 'asc', limit: 1 });
    expect(csv.toString().split('\r\n').slice(1)).toEqual([
      `m@find.example,أمل البلوشي,,${maryam.username},learner,premium,active,0,2027-03-02 12:00:00`,
      expect.stringMatching(/^z@find.example,'=Zoë O'Neil,/),
      '',
    ]);
  });

  it('lets an Admin confirm an address', async () => {
    const learner = await site.account({ confirmedAt: null });
    await admin.ok('POST /api/admin/users/{id}/confirm', { id: learner.id });
    expect((await learner.ok('GET /api/me')).confirmed).toBe(true);
  });

  it('takes an id in capitals for the same account, in live events and in the log', async () => {
    const learner = await site.account();
    const [id, heard] = [learner.id.toUpperCase(), []];
    const stop = site.ports.live.listen(learner.id, ({ name }) => heard.push(name));
    await admin.ok('PUT /api/admin/users/{id}/hidden', { id, hidden: true });
    stop();
    expect(heard).toContain(ACCOUNT_CHANGED);
    await head.ok('DELETE /api/admin/users/{id}/second-factors', { id });
    expect((await lastLogged({ action: 'user.clear-second-factors' })).subject).toBe(learner.id);
  });

  it('lets an Admin end every sign-in and API token of an account, but not a Super Admin’s', async () => {
    const learner = await site.account();
    const elsewhere = await site.signIn(Object.assign(site.guest(), { id: learner.id }));
    const { token } = await learner.ok('POST /api/account/tokens', { name: 'script', scopes: ['read'] });
    const script = site.guest().with({ authorization: `Bearer ${token}` });
    await script.ok('GET /api/me');

    await admin.ok('DELETE /api/admin/users/{id}/sign-ins', { id: learner.id });
    for (const client of [learner, elsewhere, script]) expect((await client.call('GET /api/me')).status).toBe(401);
    expect(await admin.refusal('DELETE /api/admin/users/{id}/sign-ins', { id: head.id })).toBe('user-outranks-you');
  });

  it('refuses an Admin each power of a Super Admin', async () => {
    const { id } = await site.account();
    const powers = Object.keys(ENDPOINTS).filter((route) => ENDPOINTS[route].access === 'super-admin');
    expect(powers).toEqual(
      expect.arrayContaining([
        'PUT /api/admin/users/{id}/role',
        'PUT /api/admin/users/{id}/ban',
        'DELETE /api/admin/users/{id}',
        'PATCH /api/admin/settings',
        'PUT /api/admin/mail',
      ]),
    );
    for (const route of powers) {
      const params = Object.fromEntries([...route.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, id]));
      expect(await admin.refusal(route, { ...params, role: 'admin' }), route).toBe('forbidden');
    }
    expect(await detail({ id })).toMatchObject({ role: 'learner', status: 'active' });
  });

  it('changes roles, and keeps the last Super Admin', async () => {
    const { id, username } = await site.account();
    await head.ok('PUT /api/admin/users/{id}/role', { id, role: 'instructor' });
    expect(await lastLogged({ search: username })).toMatchObject({
      actorName: 'head',
      subjectName: username,
      action: 'user.change-role',
      before: { role: 'learner' },
      after: { role: 'instructor' },
    });
    expect(await head.refusal('PUT /api/admin/users/{id}/role', { id: head.id, role: 'admin' })).toBe(
      'last-super-admin',
    );
    expect(await head.refusal('PUT /api/admin/users/{id}/ban', { id: head.id })).toBe('not-on-yourself');
    expect(await head.refusal('DELETE /api/admin/users/{id}', { id: head.id })).toBe('not-on-yourself');
  });

  it('bans, lifts the ban, and erases, leaving a log without the person', async () => {
    const learner = await site.account();
    const { id } = learner;
    await head.ok('PUT /api/admin/users/{id}/ban', { id, reason: 'Sold flags' });
    expect((await logIn(learner)).body.code).toBe('account-banned');
    await head.ok('DELETE /api/admin/users/{id}/ban', { id });
    expect((await learner.call('GET /api/me')).status).toBe(401);
    expect((await logIn(learner)).status).toBe(200);

    site.clock.advance({ minutes: 11 });
    expect(await head.refusal('DELETE /api/admin/users/{id}', { id })).toBe('reauthentication-required');
    await (await site.signIn(head)).ok('DELETE /api/admin/users/{id}', { id });
    expect(await admin.refusal('GET /api/admin/users/{id}', { id })).toBe('user-not-found');
    expect(await lastLogged({ search: id, action: 'user.ban' })).toMatchObject({ subjectName: null, after: null });
  });

  it('keeps the audit log from any edit, even in SQL', async () => {
    for (const statement of [
      sql`DELETE FROM admin_log`,
      sql`TRUNCATE admin_log`,
      sql`UPDATE admin_log SET action = 'x'`,
      sql`UPDATE admin_log SET after = '1'`,
    ])
      await expect(site.db.run(statement)).rejects.toThrow('cannot be changed');
  });
});

describe('gamification data', () => {
  it('is reset so that a challenge and a module pay again, with the ledger still adding up', async () => {
    const learner = await site.account();
    const id = await create(site);
    const section = { moduleId: 'intro-to-cybersecurity' };
    section.sectionId = (await learner.ok('GET /api/learning/modules/{moduleId}/lesson', section)).currentSectionId;
    const earn = async () => [
      (await learner.ok(ATTEMPT, { id, answer: FLAG })).earned.points,
      (await learner.ok('POST /api/learning/modules/{moduleId}/sections/{sectionId}/completion', section)).earned
        .entries[0].action,
    ];
    expect(await earn()).toEqual([120, 'section-completed']);
    const { standing } = await detail(learner);

    const parts = ['level', 'progress', 'achievements', 'streaks'];
    await admin.ok('POST /api/admin/users/{id}/reset', { id: learner.id, parts });
    expect(await detail(learner)).toMatchObject({
      standing: { level: 1, xp: 0, nextLevelXp: 100, points: 0, streak: 0, coins: standing.coins },
      challenges: 0,
      achievements: [],
    });
    expect(await earn()).toEqual([120, 'section-completed']);
    expect((await detail(learner)).standing).toMatchObject({ xp: standing.xp, points: 120 });
    expect((await site.ports.ledger.audit()).differences).toEqual([]);
  });

  it('takes a streak, and coins with a reason, once and never below zero', async () => {
    const { id } = await site.account();
    await admin.ok('PUT /api/admin/users/{id}/streaks/{kind}', { id, kind: 'learning', days: 12 });
    const gift = { id, coins: 50, reason: 'Prize', adjustmentId: 'a' };
    await Promise.all([gift, gift].map((input) => admin.ok('POST /api/admin/users/{id}/coins', input)));
    expect(await admin.refusal('POST /api/admin/users/{id}/coins', { id, coins: -9999, reason: 'x' })).toBe(
      'balance-too-low',
    );
    expect(await admin.refusal('POST /api/admin/users/{id}/coins', { id, coins: 5 })).toBe('invalid-input');

    expect((await detail({ id })).streaks).toContainEqual({ kind: 'learning', current: 12, longest: 12 });
    const { items } = await admin.ok('GET /api/admin/users/{id}/rewards', { id, balance: 'coins' });
    expect(items.filter(({ action }) => action === 'adjusted').map(({ coins }) => coins)).toEqual([50]);
    expect(await lastLogged({ action: 'user.adjust-coins' })).toMatchObject({
      before: { coins: 100 },
      after: { coins: 150, reason: 'Prize' },
    });
  });
});

describe('a roster', () => {
  const ROSTER =
    'الشعبة;الاسم;البريد الإلكتروني\r\nأ;سالم;One@roster.example\r\nب;Renée;two@roster.example\r\nب;Typo;three\r\n';
  const preview = async () => (await admin.ok('POST /api/admin/rosters/preview', {}, { body: ROSTER })).rows;
  const accept = (client, token) =>
    client.call('POST /api/invitations/accept', { token, password: PASSWORD, username: 'chosen' });

  it('is previewed, then imported once, with one mail each', async () => {
    const rows = await preview();
    expect(rows.map(({ line, outcome }) => [line, outcome])).toEqual([
      [2, 'new'],
      [3, 'new'],
      [4, 'skipped'],
    ]);
    const batch = { people: rows.slice(0, 2), language: 'ar' };
    const outcomes = await Promise.all(
      [batch, batch].map((input) => admin.ok('POST /api/admin/rosters/people', input)),
    );
    expect(outcomes.map(({ added }) => added).sort()).toEqual([0, 2]);
    expect((await preview()).map(({ outcome }) => outcome)).toEqual(['known', 'known', 'skipped']);
    expect(await list({ group: 'أ', status: 'invited' })).toEqual(['one@roster.example']);
    expect(await site.guest().refusal('GET /api/people/{username}', { username: 'one' })).toBe('not-found');

    const mails = await site.mailTo('one@roster.example');
    expect(mails.map(({ subject }) => subject)).toEqual(['دعوة للانضمام إلى حصن']);
    const browser = site.guest();
    expect(await browser.ok('POST /api/invitations/check', { token: mails[0].token })).toMatchObject({
      fullName: 'سالم',
    });
    await accept(browser, mails[0].token.toLowerCase().replaceAll('-', ' '));
    expect(await browser.ok('GET /api/me')).toMatchObject({ username: 'chosen', fullName: 'سالم', confirmed: true });
    expect((await accept(site.guest(), mails[0].token)).body.code).toBe('link-not-valid');
  });

  it('prints links only for accounts that nobody has entered and that have no powers', async () => {
    const people = ['one@roster.example', 'two@roster.example', head.email].map((email) => ({ email }));
    const print = async () => (await admin.ok('POST /api/admin/rosters/people', { people, invite: 'links' })).links;
    const links = await print();
    expect(links.map(({ email }) => email)).toEqual(['two@roster.example']);

    const { id } = await site.ports.users.byEmail('two@roster.example');
    await head.ok('PUT /api/admin/users/{id}/role', { id, role: 'super-admin' });
    expect((await accept(site.guest(), links[0].code)).body.code).toBe('link-not-valid');
    expect(await print()).toEqual([]);
  });

  it('leaves its people free to sign up by themselves, through their mailbox', async () => {
    const form = { email: 'eager@roster.example', username: 'eager', password: PASSWORD };
    await admin.ok('POST /api/admin/rosters/people', { people: [form], invite: 'none' });
    await site.guest().ok('POST /api/auth/signup', form);
    expect((await logIn(form)).status).toBe(401);
    await site.guest().ok('POST /api/auth/verify-email', { token: (await site.mailTo(form.email))[0].token });
    expect((await logIn(form)).status).toBe(200);
  });

  it('is imported by the command, which reports each problem with its line', async () => {
    const file = join(site.dataDir, 'roster.csv');
    await writeFile(file, 'email,name\ntwo@roster.example,Known\nnew@roster.example,New\nbroken,Row\n');
    const { status, json } = await site.cli('import', 'users', file, '--invite', 'links', '--json');
    expect(status).toBe(1);
    expect(json).toMatchObject({
      added: 1,
      known: 1,
      links: [{ email: 'new@roster.example' }],
      problems: [{ severity: 'error', file, line: 4, message: '“broken” is not an e-mail address.' }],
    });
    expect((await hisn(['import', 'users', file, '--invite', 'pigeon'])).status).toBe(2);
  });

  const SAMPLE = join(import.meta.dirname, '../../../../shared/samples/roster/class.csv');
  it('gives the sample’s five people', async ({ skip }) => {
    if (!existsSync(SAMPLE)) skip('../shared/samples is absent');
    const { users } = (await hisn(['import', 'users', SAMPLE, '--dry-run', '--json'])).json;
    expect(users.map(({ group }) => group)).toEqual(['Section A', 'Section A', 'Section B', 'Section B', null]);
  });
});
