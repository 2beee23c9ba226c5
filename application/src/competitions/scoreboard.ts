import { frozenSince, type TeamStanding } from '@hisn/domain';
import type { Caller } from '../access/caller.ts';
import type { Input, Result } from '../contract/endpoints.ts';
import { pageOf } from '../contract/fields.ts';
import type { Ports } from '../ports.ts';
import { dateOf } from './describe.ts';
import { nameOf, publicTable, scoresAtFreeze, type Table } from './scores.ts';
import { visitCompetition, type Visit } from './visit.ts';

type Route = 'GET /api/competitions/{id}/scoreboard';
type Feed = 'GET /api/competitions/{id}/ctftime';

const GRAPHED_TEAMS = 10;
const GRAPH_STEPS = 24;

/** Ranked among themselves. */
function inBracket({ scores, teams }: Table, bracket: string | undefined): readonly TeamStanding[] {
  if (bracket === undefined) return scores.standings;
  return scores.standings
    .filter(({ teamId }) => teams.get(teamId)?.bracket === bracket)
    .map((standing, index) => ({ ...standing, rank: index + 1 }));
}

/** It starts just before anyone scored. Its last moment takes in an award that was given after the end. */
function graphOf({ settings, now, caller }: Visit, table: Table, top: readonly TeamStanding[]): Result<Route>['graph'] {
  if (top.length === 0) return { moments: [], lines: [] };
  const { startsAt, endsAt } = settings;
  const until = Math.max(startsAt, Math.min(frozenSince(settings, now) ?? now, endsAt));
  const first = Math.min(until, table.scores.entries[0]?.at ?? startsAt);
  const from = Math.max(startsAt, first - (until - first) / GRAPH_STEPS);
  const moments = Array.from({ length: GRAPH_STEPS + 1 }, (_, step) => from + ((until - from) * step) / GRAPH_STEPS);
  const ids = top.map(({ teamId }) => teamId);
  return {
    moments: moments.map((at) => new Date(at)),
    lines: table.scores.history(ids, moments.with(-1, Infinity)).map((values, index) => ({
      name: nameOf(table.teams.get(ids[index] ?? ''), caller.language),
      values,
    })),
  };
}

export const describeScoreboard =
  (ports: Ports) =>
  async (caller: Caller, { id, code, bracket, ...paging }: Input<Route>): Promise<Result<Route>> => {
    const visit = await visitCompetition(ports, caller, id, code);
    const { settings, now, team, snapshot } = visit;
    const table = await publicTable(ports, visit);
    const standings = inBracket(table, bracket);
    const wasFrozen = settings.unfrozen && settings.freezesAt !== null && settings.freezesAt <= now;
    const before = wasFrozen ? inBracket({ ...table, scores: scoresAtFreeze(snapshot) }, bracket) : [];
    const ranksBefore = new Map(before.map(({ teamId, rank }) => [teamId, rank]));

    const rowOf = (standing: TeamStanding): Result<Route>['items'][number] => {
      const [ranked, was] = [table.teams.get(standing.teamId), ranksBefore.get(standing.teamId)];
      return {
        ...standing,
        name: nameOf(ranked, caller.language),
        bracket: ranked?.bracket ?? null,
        lastAt: new Date(standing.lastAt),
        isOwn: standing.teamId === team?.id,
        moved: was === undefined ? null : was - standing.rank,
      };
    };
    const { items, total } = pageOf(standings, paging);
    const own = standings.find(({ teamId }) => teamId === team?.id);
    return {
      total,
      items: items.map(rowOf),
      own: own ? rowOf(own) : null,
      frozenAt: dateOf(frozenSince(settings, now)),
      graph: graphOf(visit, table, standings.slice(0, GRAPHED_TEAMS)),
    };
  };

export const ctftimeFeed =
  (ports: Ports) =>
  async (caller: Caller, { id }: Input<Feed>): Promise<Result<Feed>> => {
    const { scores, teams } = await publicTable(ports, await visitCompetition(ports, caller, id));
    return {
      standings: scores.standings.map(({ rank, teamId, score }) => ({
        pos: rank,
        team: nameOf(teams.get(teamId), 'en'),
        score,
      })),
    };
  };
