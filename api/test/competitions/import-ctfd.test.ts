import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { beforeAll, expect, it } from 'vitest';
import { writeZip } from '@hisn/infrastructure/archives/write-zip.ts';
import { PACKAGE_ROOT } from '@hisn/infrastructure/platform/package-root.ts';
import { hisn, PASSWORD, useSite } from '../site/test-site.ts';
import { ATTEMPT, BOARD, CHALLENGE, LOG, standings } from './arrange.ts';
import { ctfdTables, packExport } from './ctfd-export.ts';

const site = useSite();
const SAMPLE = join(PACKAGE_ROOT, '../shared/samples/ctfd');
const IMPORT = 'POST /api/admin/ctfd-imports';
let admin;

beforeAll(async () => {
  admin = await site.account({ role: 'admin' });
});

const exportOf = async (name, changes = {}) => packExport(name, { ...(await ctfdTables(name)), ...changes });

const logIn = async (email, password) => {
  const client = site.guest();
  await client.ok('POST /api/auth/login', { email, password });
  return client;
};
const counts = () =>
  site.db.one({
    text: 'SELECT (SELECT count(*) FROM users) AS users, (SELECT count(*) FROM content) AS content',
    values: [],
  });

it('imports an event in users mode, without making an admin or taking an account over', async () => {
  const local = await site.account({ email: 'salim@spring.example', username: 'huda' });
  const body = await exportOf('spring');
  const before = await counts();
  expect((await admin.ok(IMPORT, { dryRun: true }, { body })).id).toBeNull();
  expect(await counts()).toEqual(before);

  const { id, problems, challenges } = await admin.ok(IMPORT, {}, { body });
  expect(challenges.map(({ value }) => value)).toEqual([100, 450]);
  expect(await standings(admin, id)).toEqual(['salim 550', 'huda 550']);
  expect(problems.map(({ message }) => message).join()).toMatch(
    /"root" was an admin.*Rows left out: 1.*"huda" cannot be used.*keeps its own password/,
  );

  const root = await logIn('root@spring.example', 'old password');
  expect((await root.ok('GET /api/me')).role).toBe('learner');
  expect((await site.ports.users.byEmail('root@spring.example')).passwordHash).toMatch(/^\$argon2id\$/);
  await logIn('root@spring.example', 'old password');
  await expect(logIn('huda@spring.example', 'wrong')).rejects.toThrow('wrong-credentials');
  await expect(logIn('cheat@spring.example', 'old password')).rejects.toThrow('account-banned');
  await expect(logIn(local.email, 'old password')).rejects.toThrow('wrong-credentials');
  await logIn(local.email, PASSWORD);

  const huda = await logIn('huda@spring.example', 'old password');
  const [{ id: challengeId }] = (await huda.ok(BOARD, { id })).challenges;
  expect(await huda.ok(CHALLENGE, { id, challengeId })).toMatchObject({
    title: 'Gate',
    firstBlood: 'huda',
    hints: [{ content: 'Say yes.' }],
  });
  expect(String(await huda.ok(`${CHALLENGE}/files/{name}`, { id, challengeId, name: 'clue.txt' }))).toBe('clue');
  expect(await huda.refusal('GET /api/challenges/{id}', { id: challengeId })).toBe('challenge-not-found');
  expect(await admin.refusal(IMPORT, {}, { body })).toBe('ctfd-already-imported');
});

it('saves nothing of an export that it refuses', async () => {
  const before = await counts();
  const refusal = async (body) => admin.refusal(IMPORT, {}, { body: await body });
  const whole = await exportOf('autumn');
  expect(await refusal(whole.subarray(0, 900))).toBe('archive-cut-off');
  expect(await refusal(exportOf('autumn', { config: [] }))).toBe('ctfd-unreadable');
  expect(await refusal(exportOf('autumn', { awards: [{ id: 1, date: 'soon' }] }))).toBe('ctfd-unreadable');
  expect(await refusal(exportOf('autumn', { files: [{ challenge_id: 1, location: '../db/users.json' }] }))).toBe(
    'archive-escapes',
  );
  expect(await refusal(buffer(writeZip([{ path: 'a.txt', content: 'a' }], new Date())))).toBe('ctfd-not-export');

  // The attachment's checksum is wrong, which shows only after the accounts have been made.
  whole[whole.lastIndexOf('PK\x01\x02') + 16] ^= 1;
  expect(await refusal(whole)).toBe('archive-damaged');
  expect(await counts()).toEqual(before);
});

it('reports from the command line without a database', async () => {
  const file = join(site.dataDir, 'export.zip');
  await writeFile(file, await exportOf('winter'));
  const { status, json } = await hisn(['import', 'ctfd', file, '--dry-run', '--json']);
  expect([status, json.standings[0], json.challenges[0]]).toEqual([
    0,
    { name: 'salim', score: 550 },
    { name: 'Gate', category: 'misc', value: 100 },
  ]);
  await writeFile(file, 'not a zip');
  expect(await hisn(['import', 'ctfd', file, '--json'])).toMatchObject({
    status: 1,
    json: { problems: [{ severity: 'error' }] },
  });
});

it.skipIf(!existsSync(SAMPLE))(
  'gives the values and standings that CTFd reported, where ../shared has its export',
  async () => {
    const expected = JSON.parse(await readFile(join(SAMPLE, 'expected.json'), 'utf8'));
    const { json } = await site.cli('import', 'ctfd', join(SAMPLE, 'export.zip'), '--json');
    const { id } = json;
    expect(json.standings).toEqual(expected.scoreboard.map(({ name, score }) => ({ name, score })));
    expect(await standings(admin, id)).toEqual(expected.scoreboard.map(({ name, score }) => `${name} ${score}`));
    const { challenges } = await admin.ok(BOARD, { id });
    expect(challenges.map(({ title, value, solves }) => [title, value, solves])).toEqual(
      expected.challenges.map(({ name, value, solves }) => [name, value, solves]),
    );
    for (const [index, { accepted_example: answer }] of expected.challenges.entries()) {
      expect((await admin.ok(ATTEMPT, { id, challengeId: challenges[index].id, answer })).correct).toBe(true);
    }
    expect((await admin.ok(LOG, { id })).total).toBe(expected.submissions.length);

    const [{ email, password, visible_challenges: visible }] = expected.users;
    const board = await (await logIn(email, password)).ok(BOARD, { id });
    expect(board.challenges.map(({ title, solved }) => [title, solved]).sort()).toEqual(
      visible.map(({ name, solved_by_me }) => [name, solved_by_me]).sort(),
    );
  },
  60_000,
);
