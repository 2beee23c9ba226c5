import { LEADERBOARD, Refusal, relationOf, type Board, type Ranking } from '@hisn/domain';
import type { Caller } from '../access/caller.ts';
import type { Input } from '../contract/endpoints.ts';
import { pageOf, type Page, type Paging } from '../contract/fields.ts';
import type { Leaderboard } from '../contract/leaderboards.ts';
import type { Ports } from '../ports.ts';
import { nameContestants } from './name-contestants.ts';
import { activeCategories, activePeriods } from './options.ts';

function unitOf(board: Board): Leaderboard['unit'] {
  if (board === 'streak') return 'days';
  return board === 'xp' || board === 'challenges' ? board : 'points';
}

function nearby(ranking: Ranking, id: string): string[] {
  const rank = ranking.rankOf(id);
  if (rank === null) return [];
  const offset = Math.max(0, rank - 1 - LEADERBOARD.nearby);
  return ranking.slice(offset, rank + LEADERBOARD.nearby - offset).map((contender) => contender.id);
}

interface Ranked {
  readonly id: string;
  readonly rank: number;
}

/** A page of the whole ranking or, with `only`, of those learners in it. They keep their ranks on the whole. */
function pageOfRanks(ranking: Ranking, only: readonly string[] | null, paging: Paging): Page<Ranked> {
  if (!only) {
    const items = ranking.slice(paging.offset, paging.limit).map(({ id }, n) => ({ id, rank: paging.offset + n + 1 }));
    return { items, total: ranking.size };
  }
  const ranked = only.map((id) => ({ id, rank: ranking.rankOf(id) ?? 0 })).filter(({ rank }) => rank > 0);
  return pageOf(
    ranked.sort((a, b) => a.rank - b.rank),
    paging,
  );
}

/** The caller races beside their friends, once they have any. */
async function circleOf({ friendships }: Ports, id: string): Promise<string[]> {
  const friends = (await friendships.of(id)).filter((pair) => relationOf(pair) === 'friend');
  return friends.length > 0 ? [id, ...friends.map(({ userId }) => userId)] : [];
}

export const showLeaderboard =
  (ports: Ports) =>
  async (caller: Caller, input: Input<'GET /api/leaderboard'>): Promise<Leaderboard> => {
    const { scope, search } = input;
    const category = activeCategories(ports).find(({ id }) => id === (input.category ?? id));
    const period = activePeriods(ports).find(({ id }) => id === (input.period ?? id))?.id;
    if (!category || !period) throw new Refusal('not-found');

    const circle = scope === 'friends' ? await circleOf(ports, caller.id) : null;
    const found = search.trim() ? new Set(await ports.rankings.search(search)) : null;
    const { today, yesterday } = await ports.rankings.of(category.board, period);
    const placeOf = ({ id, rank }: Ranked): NonNullable<Leaderboard['me']> & Ranked => {
      const before = yesterday.rankOf(id);
      return { id, rank, score: today.scoreOf(id), rankChange: before === null ? null : before - rank };
    };

    const inScope = scope === 'nearby' ? nearby(today, caller.id) : circle;
    const only = found ? (inScope?.filter((id) => found.has(id)) ?? [...found]) : inScope;
    const { items, total } = pageOfRanks(today, only, input);
    const ownRank = today.rankOf(caller.id);
    return {
      total,
      category: category.id,
      period,
      unit: unitOf(category.board),
      ranked: today.size,
      me: ownRank === null ? null : placeOf({ id: caller.id, rank: ownRank }),
      items: await nameContestants(ports)(caller, items.map(placeOf)),
    };
  };
