import { expect, it } from 'vitest';
import { useSite } from '../site/test-site.ts';
import { ATTEMPT, CHANGE, create, DETAIL, FLAG } from './arrange.ts';

const site = useSite();

it('shows each learner their own card, and follows solves and edits', async () => {
  const id = await create(site, { title: { en: 'Watchtower', ar: 'برج المراقبة' } });
  const [solver, other] = [await site.account(), (await site.account()).with({ 'accept-language': 'ar' })];
  const cardOf = async (learner) =>
    (await learner.ok('GET /api/challenges', { limit: 100 })).items.find((card) => card.id === id);
  expect(await cardOf(solver)).toMatchObject({ title: 'Watchtower', solved: false, solves: 0 });

  await solver.ok(ATTEMPT, { id, answer: FLAG });
  expect(await cardOf(solver)).toMatchObject({ title: 'Watchtower', solved: true });
  expect(await cardOf(other)).toMatchObject({ title: 'برج المراقبة', solved: false, started: false });

  await other.ok(DETAIL, { id });
  expect(await cardOf(other)).toMatchObject({ solves: 1 });
  await site.admin.ok(CHANGE, { id, points: 200 });
  expect(await cardOf(other)).toMatchObject({ points: 200 });
  await site.admin.ok(CHANGE, { id, published: false });
  expect(await cardOf(other)).toBeUndefined();
});
