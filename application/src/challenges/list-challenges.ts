import { DIFFICULTIES, localize, matchesSearch, slotsLeft, tierReaches } from '@hisn/domain';
import type { Caller } from '../access/caller.ts';
import { perShelves } from '../catalog/per-shelves.ts';
import type { Input, Result } from '../contract/endpoints.ts';
import { pageOf } from '../contract/fields.ts';
import { sortList } from '../contract/lists.ts';
import { LAB } from '../labs/lab.ts';
import type { Ports } from '../ports.ts';
import { sharedCards } from './cards.ts';
import { categoryName } from './categories.ts';
import { categoryKind, CHALLENGE_LIMITS, challengeKind, type Challenge } from './challenge.ts';
import type { LearnerChallenges, Tally } from './ports.ts';
import { isVisible } from './visit.ts';

type Route = 'GET /api/challenges';

/** What a challenge is found by, in both languages. */
export function searchTextOf(ports: Ports, { title, summary, tags, category }: Challenge): string[] {
  const { en, ar } = categoryName(ports, category);
  return [title.en, title.ar, summary.en, summary.ar, en, ar, ...tags];
}

export function categoriesOf(
  ports: Ports,
  caller: Caller,
  challenges: readonly Challenge[],
): Result<Route>['categories'] {
  const counts = new Map<string, number>();
  for (const { category } of challenges) counts.set(category, (counts.get(category) ?? 0) + 1);
  const position = (id: string): number => ports.catalog.shelf(categoryKind).find(id)?.position ?? Number.MAX_VALUE;
  return [...counts]
    .sort(([a], [b]) => position(a) - position(b) || (a < b ? -1 : 1))
    .map(([id, count]) => ({ id, count, name: localize(categoryName(ports, id), caller.language) }));
}

const listingOf = perShelves([challengeKind, categoryKind, LAB], () => ({
  orders: new Map<string, Challenge[]>(),
  cardOf: sharedCards(),
}));

/** Every challenge. Only the order by solves changes while the catalogue does not. */
function inOrder(ports: Ports, { language }: Caller, query: Input<Route>, tallyOf: (id: string) => Tally): Challenge[] {
  const [{ orders }, key] = [listingOf(ports.catalog), `${query.sort} ${query.order} ${language}`];
  const sorted =
    orders.get(key) ??
    sortList(ports.catalog.shelf(challengeKind).all, query, {
      difficulty: ({ difficulty, points }) => DIFFICULTIES.indexOf(difficulty) * CHALLENGE_LIMITS.points + points,
      title: ({ title }) => localize(title, language),
      points: ({ points }) => points,
      solves: ({ id }) => tallyOf(id).solves,
      created: ({ createdAt }) => createdAt,
    });
  if (query.sort !== 'solves') orders.set(key, sorted);
  return sorted;
}

function matches(ports: Ports, query: Input<Route>, own: LearnerChallenges, challenge: Challenge): boolean {
  const { id, category, difficulty, type } = challenge;
  return (
    (query.categoryId ?? category) === category &&
    (query.difficulty ?? difficulty) === difficulty &&
    (query.type ?? type) === type &&
    (query.solved === undefined || query.solved === own.solved.has(id)) &&
    (!query.category || matchesSearch(query.category, [category, ...Object.values(categoryName(ports, category))])) &&
    (!query.search || matchesSearch(query.search, searchTextOf(ports, challenge)))
  );
}

export const listChallenges =
  (ports: Ports) =>
  async (caller: Caller, query: Input<Route>): Promise<Result<Route>> => {
    const [own, tallyOf] = await Promise.all([ports.challengeRecords.of(caller.id), ports.challengeTallies.recent()]);
    const now = ports.clock.now();
    const open: Challenge[] = [];
    const locked = { free: 0, premium: 0, business: 0 };
    for (const challenge of inOrder(ports, caller, query, tallyOf)) {
      if (!isVisible(challenge, caller, own, now)) continue;
      const { id, tier, ownerId } = challenge;
      if (tierReaches(caller.tier, tier) || own.holdings.granted.has(id) || ownerId === caller.id) open.push(challenge);
      else locked[tier]++;
    }

    const found = open.filter((challenge) => matches(ports, query, own, challenge));
    const { cardOf } = listingOf(ports.catalog);
    return {
      items: pageOf(found, query).items.map((each) => cardOf(ports, caller, each, own, tallyOf(each.id))),
      total: found.length,
      locked,
      categories: categoriesOf(ports, caller, open),
      available: open.length,
      solved: open.filter(({ id }) => own.solved.has(id)).length,
      slotsLeft: slotsLeft('challenge', caller.tier, own.holdings.slotsUsed),
    };
  };
