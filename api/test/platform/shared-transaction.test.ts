import { expect, it, vi } from 'vitest';
import { sql } from '@hisn/infrastructure/database/sql.ts';
import { ATTEMPT, create, FLAG, ledger, statuses, times } from '../challenges/arrange.ts';
import { useSite } from '../site/test-site.ts';

const site = useSite();

const mark = (name) =>
  site.db.value(sql`INSERT INTO job_marks VALUES (${name}, 'here') RETURNING txid_current()::text`);
const marks = (start) => site.db.value(sql`SELECT ARRAY(SELECT name FROM job_marks WHERE name ^@ ${start} ORDER BY 1)`);
const withOthers = (learnerId, work) => site.ports.atomicallyWithOthers(learnerId, work);

it('gives learners who arrive together one transaction, and a learner’s second part another', async () => {
  const ids = await Promise.all(['a', 'b', 'a', 'c'].map((who, turn) => withOthers(who, () => mark(`one ${turn}`))));
  expect(ids.map((id) => id === ids[0])).toEqual([true, true, false, true]);
  expect(await marks('one')).toHaveLength(4);
});

it.each([
  ['throws', () => Promise.reject(new Error('Refused.'))],
  ['breaks a statement', () => site.db.run(sql`SELECT 1 / 0`)],
])('undoes only the part that %s, and runs the others’ effects once', async (name, fail) => {
  const effects = [];
  const ends = await Promise.allSettled(
    ['a', 'b', 'c'].map((who) =>
      withOthers(who, async () => {
        await mark(`${name} ${who}`);
        await site.db.afterCommit(() => void effects.push(who));
        if (who === 'b') await fail();
      }),
    ),
  );
  expect(ends.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await marks(name)).toEqual([`${name} a`, `${name} c`]);
  expect(effects.sort()).toEqual(['a', 'c']);
});

it('pays each of a crowd their own challenge once, however often they send its flag', async () => {
  const challenges = [await create(site, { points: 100 }), await create(site, { points: 300 })];
  const learners = [];
  while (learners.length < 12) learners.push(await site.account({ tier: 'premium' }));

  const replies = await Promise.all(
    learners.map((learner, n) => times(3, () => learner.call(ATTEMPT, { id: challenges[n % 2], answer: FLAG }))),
  );
  for (const [n, learner] of learners.entries()) {
    expect(statuses(replies[n])).toEqual([200, 409, 409]);
    expect(await ledger(site, learner, 'challenge-solved')).toMatchObject([{ points: n % 2 ? 300 : 100 }]);
    expect((await learner.ok('GET /api/me')).points).toBe(n % 2 ? 300 : 100);
  }
  expect((await site.cli('audit', '--json')).json).toMatchObject({ problems: [], differences: [] });
});

it('takes eight statements for a correct flag, with its BEGIN and COMMIT', async () => {
  const [id, learner] = [await create(site), await site.account({ tier: 'premium' })];
  const [send, transactions] = [vi.spyOn(site.db, 'send'), vi.spyOn(site.db.source, 'createQueryRunner')];
  const { earned } = await learner.ok(ATTEMPT, { id, answer: FLAG });
  const statements = send.mock.calls.filter(([{ text }]) => !text.includes('pg_notify'));
  const count = statements.length + 2 * transactions.mock.calls.length;
  vi.restoreAllMocks();
  expect([earned.points, count]).toEqual([120, 8]);
});
