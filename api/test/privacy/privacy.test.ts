import { beforeAll, expect, it } from 'vitest';
import { raw, sql } from '@hisn/infrastructure/database/sql.ts';
import { personColumns } from '@hisn/infrastructure/privacy/personal-data.ts';
import { PERSONAL_TABLES } from '@hisn/infrastructure/privacy/personal-tables.ts';
import { PASSWORD, useSite } from '../site/test-site.ts';

const site = useSite();
const PERSON = { email: 'renee.muller@example.org', username: 'falcon-of-nizwa', fullName: 'Renée Müller' };
let renee, admin, challengeId;

const columnsWhere = (condition) =>
  site.db.rows(
    sql`SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = 'public' AND ${condition}`,
  );

beforeAll(async () => {
  admin = await site.account({ role: 'super-admin' });
  const challenge = {
    title: 'Gate',
    description: '',
    category: 'misc',
    difficulty: 'easy',
    points: 100,
    tier: 'free',
    published: true,
  };
  ({ id: challengeId } = await admin.ok('POST /api/admin/challenges', {
    ...challenge,
    flags: [{ type: 'static', content: 'flag{open}' }],
  }));

  renee = site.guest();
  await renee.ok('POST /api/auth/signup', { ...PERSON, password: PASSWORD, acceptsTerms: true });
  await renee.ok('POST /api/auth/verify-email', { token: (await site.mailTo(PERSON.email))[0].token });
  await renee.ok('POST /api/auth/login', { email: PERSON.email, password: PASSWORD });
  await renee.ok('PATCH /api/profile', { phone: '91234567', bio: 'Keeper of the falaj' });
  await renee.ok('POST /api/challenges/{id}/attempts', { id: challengeId, answer: 'flag{open}' });
  await renee.ok('POST /api/account/tokens', { name: 'script', scopes: ['read'] });
});

it('covers every table that refers to a person', async () => {
  const byName = await columnsWhere(sql`column_name ~ '^((user|learner|owner|author|actor)_id|email)$'`);
  const referring = new Set([...(await personColumns(site.db)).keys(), ...byName.map(({ tableName }) => tableName)]);
  expect([...referring].filter((table) => !(table in PERSONAL_TABLES))).toEqual([]);
});

it('withholds every column that looks like a credential or an answer, and names none that is gone', async () => {
  const withheld = Object.entries(PERSONAL_TABLES).flatMap(([table, { withheld = [] }]) =>
    withheld.map((column) => `${table}.${column}`),
  );
  const names = (columns) =>
    columns
      .filter(({ tableName }) => tableName in PERSONAL_TABLES)
      .map(({ tableName, columnName }) => `${tableName}.${columnName}`);
  const secret = names(await columnsWhere(sql`column_name ~ '(^|_)(token_digest|code_digest|hash|secret|seed|flag)$'`));
  expect(secret.filter((column) => !withheld.includes(column))).toEqual([]);
  expect(names(await columnsWhere(sql`true`))).toEqual(expect.arrayContaining(withheld));
});

it('records consent at sign-up, and each change of mind about marketing', async () => {
  await renee.ok('PATCH /api/notifications/preferences', { marketingEmails: true });
  await renee.ok('PATCH /api/notifications/preferences', { marketingEmails: false, weeklySummary: false });
  const { acceptsCurrentTerms, history } = await renee.ok('GET /api/account/consents');
  expect([acceptsCurrentTerms, history.map(({ purpose, granted }) => `${purpose} ${granted}`)]).toEqual([
    true,
    ['marketing false', 'marketing true', 'terms true'],
  ]);

  const invited = await site.account();
  expect((await invited.ok('GET /api/account/consents')).acceptsCurrentTerms).toBe(false);
  expect((await invited.ok('POST /api/account/consents/terms')).acceptsCurrentTerms).toBe(true);
});

it('downloads what is held about the caller, and nothing of anyone else', async () => {
  const { tables } = await renee.ok('GET /api/account/data');
  expect(tables).toMatchObject({
    users: [{ email: PERSON.email, full_name: PERSON.fullName }],
    profiles: [{ phone: '91234567' }],
  });
  expect(tables.ledger.some(({ thing }) => thing === challengeId)).toBe(true);
  expect(JSON.stringify(tables)).not.toMatch(new RegExp(`argon2|${admin.id}|${admin.email}`));
});

it('keeps the last Super Admin', async () => {
  expect(await admin.refusal('POST /api/account/erase', { email: admin.email })).toBe('last-super-admin');
});

it('erases every trace of a person, and leaves the rankings and the ledger consistent', async () => {
  const other = await site.account();
  await other.ok('POST /api/challenges/{id}/attempts', { id: challengeId, answer: 'flag{open}' });
  const ranking = async () => (
    site.clock.advance({ seconds: 5 }),
    (await other.ok('GET /api/leaderboard')).items.map(({ rank, username }) => [rank, username])
  );
  await expect.poll(ranking).toEqual([
    [1, PERSON.username],
    [2, other.username],
  ]);

  await other.ok('POST /api/friends', { username: PERSON.username });
  for (const { username } of [other, admin]) await renee.ok('POST /api/friends', { username });

  expect(await renee.refusal('POST /api/account/erase', { email: other.email })).toBe('not-your-address');
  await renee.ok('POST /api/account/erase', { email: PERSON.email });

  const traces = [...Object.values(PERSON), '91234567', 'Keeper of the falaj'].join('|');
  for (const { name } of await site.db.rows(
    sql`SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'content'`,
  )) {
    expect(
      await site.db.value(sql`SELECT count(*) FROM ${raw(name)} AS held WHERE held::text ~* ${traces}`),
      name,
    ).toBe(0);
  }
  await expect.poll(ranking).toEqual([[1, other.username]]);
  expect(await site.cli('audit', '--json')).toMatchObject({ status: 0, json: { problems: [] } });
  expect((await site.guest().call('POST /api/auth/signup', { ...PERSON, password: PASSWORD })).status).toBe(202);
});
