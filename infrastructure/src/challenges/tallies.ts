import type { ChallengeTallies, Tally } from '@hisn/application/challenges/ports.ts';
import { empty, sql, type Sql } from '../database/sql.ts';
import { IS_RANKED } from '../leaderboards/held-board.ts';
import type { Platform } from '../platform/platform.ts';

const FRESH_MS = 30_000;
/** Counting again waits at least this many times as long as the last count took, so a large site is not kept busy with it. */
const REST = 100;
/** A challenge with more solves than this is not counted at each view of its page. */
const COUNTED_AT_ONCE = 500;
const NONE: Tally = { solves: 0, ratings: 0, rating: null };

/** Counted from the solves, so a ban or a change of role shows with nothing to keep in step. */
export function createChallengeTallies({ db, clock, log }: Platform): ChallengeTallies {
  async function count(which: Sql): Promise<Map<string, Tally>> {
    const rows = await db.rows<Tally & { challengeId: string }>(sql`
      SELECT p.challenge_id, count(*)::int AS solves, count(p.rating)::int AS ratings,
             round(avg(p.rating), 1)::float8 AS rating
      FROM challenge_progress p JOIN users u ON u.id = p.learner_id
      WHERE p.solved_at IS NOT NULL AND ${IS_RANKED} ${which}
      GROUP BY p.challenge_id`);
    return new Map(rows.map(({ challengeId, ...tally }) => [challengeId, tally]));
  }

  let known: Map<string, Tally> | undefined;
  let counting: Promise<void> | undefined;
  let freshUntil = 0;

  async function recount(): Promise<void> {
    try {
      const began = clock.now().getTime();
      known = await count(empty);
      const ended = clock.now().getTime();
      freshUntil = ended + Math.max(FRESH_MS, (ended - began) * REST);
    } finally {
      counting = undefined;
    }
  }

  /** Only the first reader waits. Later ones get the last figures while new ones are counted. */
  async function recent(): ReturnType<ChallengeTallies['recent']> {
    if (!known) await (counting ??= recount());
    else if (clock.now().getTime() > freshUntil) {
      counting ??= recount().catch((error: unknown) => log.warn({ err: error }, 'Solves could not be counted'));
    }
    return (challengeId) => known?.get(challengeId) ?? NONE;
  }

  return {
    recent,

    async of(challengeId) {
      if ((known?.get(challengeId) ?? NONE).solves > COUNTED_AT_ONCE) return (await recent())(challengeId);
      const tally = (await count(sql`AND p.challenge_id = ${challengeId}`)).get(challengeId) ?? NONE;
      known?.set(challengeId, tally);
      return tally;
    },
  };
}
