import {
  COMPETITION_LIMITS as LIMITS,
  COMPETITION_PHASES,
  DIFFICULTIES,
  normalizeCode,
  normalizeUsername,
} from '@hisn/domain';
import { z } from 'zod';
import type { Contract } from './endpoint.ts';
import { contentId, listOf, moment, paging, uuid, wholeNumber } from './fields.ts';
import { answers, askedQuestion } from './questions.ts';

/** The live event that tells a player that their team, or its score, has changed. */
export const TEAM_CHANGED = 'competition-team';

const count = z.number();
export const ofCompetition = z.object({ id: contentId });
const ofChallenge = ofCompetition.extend({ challengeId: contentId });
/** An invitation's code, or a team's. */
const code = z.string().max(100).overwrite(normalizeCode);
const teamName = z.string().max(200).transform(normalizeUsername).pipe(z.string().min(1).max(LIMITS.name));

const card = z.object({
  id: z.string(),
  title: z.string(),
  origin: z.enum(['hosted', 'imported', 'mock', 'replay']),
  phase: z.enum(COMPETITION_PHASES),
  startsAt: moment,
  endsAt: moment,
  isPublic: z.boolean(),
  /** 1 for a solo event. */
  teamSize: count,
  teams: count,
  role: z.enum(['host', 'player', 'visitor']),
});

const team = z.object({
  id: z.string(),
  name: z.string(),
  bracket: z.string().nullable(),
  joinCode: z.string(),
  disqualified: z.boolean(),
  members: z.array(z.object({ id: z.string(), username: z.string(), isCaptain: z.boolean(), isYou: z.boolean() })),
});

const detail = card.extend({
  description: z.string(),
  brackets: z.array(z.string()),
  freezesAt: moment.nullable(),
  frozen: z.boolean(),
  isFinal: z.boolean(),
  canReplay: z.boolean(),
  firstBloodBonus: count,
  /** The server's clock, and when by it this reply goes out of date. */
  now: moment,
  nextChangeAt: moment.nullable(),
  /** The live event sent when anything but a score changes. With `:scores` after it, the one for those. */
  channel: z.string(),
  team: team.nullable(),
  announcements: z.array(z.object({ id: z.string(), text: z.string(), at: moment })),
});

const tile = z.object({
  id: z.string(),
  title: z.string(),
  category: z.string(),
  difficulty: z.enum(DIFFICULTIES),
  value: count,
  solves: count,
  firstBlood: z.string().nullable(),
  solved: z.boolean(),
  locked: z.boolean(),
  /** False only in a host's view. */
  released: z.boolean(),
});

const challenge = tile.extend({
  description: z.string(),
  connectionInfo: z.string(),
  author: z.string(),
  personal: z.boolean(),
  lab: z.string().nullable(),
  attemptsLeft: count.nullable(),
  flags: z.object({ needed: count, found: count }).nullable(),
  files: z.array(z.object({ name: z.string(), size: count.nullable() })),
  questions: z.array(askedQuestion),
  hints: z.array(
    z.object({ id: z.string(), title: z.string(), cost: count, waits: z.boolean(), content: z.string().optional() }),
  ),
});

const standing = z.object({
  teamId: z.string(),
  rank: count,
  name: z.string(),
  bracket: z.string().nullable(),
  score: count,
  solves: count,
  lastAt: moment,
  isOwn: z.boolean(),
  /** Places gained since the freeze, once it is lifted. */
  moved: count.nullable(),
});

const scoreboard = listOf(standing).extend({
  own: standing.nullable(),
  frozenAt: moment.nullable(),
  graph: z.object({
    moments: z.array(moment),
    lines: z.array(z.object({ name: z.string(), values: z.array(count) })),
  }),
});

const board = z.object({ challenges: z.array(tile), score: count.nullable() });

export type CompetitionCard = z.output<typeof card>;
export type CompetitionDetail = z.output<typeof detail>;
export type Board = z.output<typeof board>;
export type BoardTile = z.output<typeof tile>;
export type EventChallenge = z.output<typeof challenge>;
export type Scoreboard = z.output<typeof scoreboard>;
export type StandingRow = z.output<typeof standing>;

const player = { access: 'learner' } as const;
const created = { output: z.object({ id: z.string() }), status: 201 } as const;

export const competitionsContract = {
  'GET /api/competitions': {
    summary: 'The competitions that the caller can see',
    ...player,
    input: z.object({ ...paging, show: z.enum(['current', 'past', 'practice']).default('current') }),
    output: listOf(card),
  },
  'GET /api/competitions/{id}': {
    summary: 'A competition, with the caller’s team. One by invitation needs its `code` until they register.',
    access: 'anyone',
    input: ofCompetition.extend({ code: code.optional() }),
    output: detail,
  },
  'POST /api/competitions/{id}/teams': {
    summary: 'Register: alone, or as the captain of a new team',
    ...player,
    input: ofCompetition.extend({
      name: teamName.optional(),
      bracket: z.string().max(200).nullish(),
      code: code.optional(),
    }),
    ...created,
  },
  'PATCH /api/competitions/{id}/team': {
    summary: 'As captain, rename the team or hand it to another member',
    ...player,
    input: ofCompetition.extend({ name: teamName.optional(), captainId: uuid.optional() }),
  },
  'POST /api/competitions/{id}/players': {
    summary: 'Join the team with this code',
    ...player,
    input: ofCompetition.extend({ code }),
  },
  'DELETE /api/competitions/{id}/players/{userId}': {
    summary: 'Before the start, leave a team or, as its captain, remove a member',
    ...player,
    input: ofCompetition.extend({ userId: uuid }),
  },
  'GET /api/competitions/{id}/board': {
    summary: 'The challenges released so far, and the team’s score',
    ...player,
    input: ofCompetition,
    output: board,
  },
  'GET /api/competitions/{id}/challenges/{challengeId}': {
    summary: 'The team’s copy of a challenge',
    ...player,
    input: ofChallenge,
    output: challenge,
  },
  'GET /api/competitions/{id}/challenges/{challengeId}/files/{name}': {
    summary: 'Download an attachment',
    ...player,
    input: ofChallenge.extend({ name: z.string().max(300) }),
    output: 'file',
  },
  'POST /api/competitions/{id}/challenges/{challengeId}/attempts': {
    summary: 'Send a flag, or a quiz’s answers. A host’s is judged but not recorded.',
    ...player,
    input: ofChallenge.extend({ answer: z.union([z.string(), z.number().transform(String), answers]) }),
    output: z.object({ correct: z.boolean(), outcome: z.enum(['correct', 'partial', 'wrong']), partsRight: count }),
  },
  'POST /api/competitions/{id}/challenges/{challengeId}/hints/{hintId}/unlock': {
    summary: 'Open a hint for the team. Its cost comes off the score, once.',
    ...player,
    input: ofChallenge.extend({ hintId: contentId }),
    output: z.object({ content: z.string() }),
  },
  'GET /api/competitions/{id}/scoreboard': {
    summary: 'The standings, as they were at the freeze while that lasts, with a graph of the top ten',
    access: 'anyone',
    input: ofCompetition.extend({ ...paging, code: code.optional(), bracket: z.string().max(200).optional() }),
    output: scoreboard,
  },
  'GET /api/competitions/{id}/ctftime': {
    summary: 'The standings as a CTFtime scoreboard feed',
    access: 'anyone',
    input: ofCompetition,
    output: z.object({ standings: z.array(z.object({ pos: count, team: z.string(), score: count })) }),
  },
  'GET /api/competitions/{id}/certificate': {
    summary: 'The caller’s certificate of participation, once the results are final',
    ...player,
    input: ofCompetition,
    output: 'file',
  },
  'POST /api/competitions/{id}/replays': {
    summary: 'Play a finished competition alone, against its recorded scoreboard',
    ...player,
    input: ofCompetition,
    ...created,
  },
  'POST /api/competition-mocks': {
    summary: 'Start a timed mock competition, alone, on challenges drawn from those open to the caller',
    ...player,
    input: z.object({
      minutes: wholeNumber(5, 1440).default(60),
      challenges: wholeNumber(1, 30).default(5),
      difficulty: z.enum(DIFFICULTIES).optional(),
    }),
    ...created,
  },
  'POST /api/competition-mocks/{id}/end': {
    summary: 'End the caller’s own mock or replay now',
    ...player,
    input: ofCompetition,
  },
} as const satisfies Contract;
