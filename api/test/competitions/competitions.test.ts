import { beforeAll, expect, it } from 'vitest';
import { teamIssue } from '@hisn/application/competitions/board.ts';
import { challengeKind } from '@hisn/application/challenges/challenge.ts';
import { eraseAccount } from '@hisn/application/privacy/erase-account.ts';
import { statuses, times } from '../challenges/arrange.ts';
import { onPostgres, useSite } from '../site/test-site.ts';
import {
  ATTEMPT,
  BOARD,
  CHALLENGE,
  CONTROL,
  EVENT,
  HINT,
  JOIN,
  LOG,
  REGISTER,
  SCOREBOARD,
  standings,
  stepsOn,
} from './arrange.ts';

const site = useSite();
const { inMinutes, task, hold, enter, teammate, solve } = stepsOn(site);
let host;

beforeAll(async () => {
  host = site.admin = await site.account({ role: 'admin' });
});

it('shows nothing before the start or a wave, and takes nothing in a pause or after the end', async () => {
  const [first, later] = [await task('First', { tier: 'business' }), await task('Later')];
  const id = await hold([first, { id: later, releaseAt: inMinutes(30) }], { startsAt: inMinutes(10) });
  const player = await enter(id, 'A');
  const titles = async () => (await player.ok(BOARD, { id })).challenges.map(({ title }) => title);
  const refusal = (challengeId) => player.refusal(ATTEMPT, { id, challengeId, answer: 'yes' });

  expect(await titles()).toEqual([]);
  expect(await refusal(first)).toBe('challenge-not-found');
  expect(await player.ok(EVENT, { id })).toMatchObject({
    phase: 'upcoming',
    now: inMinutes(0),
    nextChangeAt: inMinutes(10),
  });
  expect((await solve(host, id, later)).correct).toBe(true);
  expect(await host.refusal(REGISTER, { id })).toBe('competition-host-cannot-play');

  site.clock.advance({ minutes: 10 });
  expect(await titles()).toEqual(['First']);
  expect(await player.refusal(CHALLENGE, { id, challengeId: later })).toBe('challenge-not-found');
  expect(await (await site.account()).refusal(BOARD, { id })).toBe('competition-not-registered');
  await host.ok(CONTROL, { id, action: 'pause' });
  expect(await refusal(first)).toBe('competition-paused');
  await host.ok(CONTROL, { id, action: 'resume' });
  await solve(player, id, first);
  expect((await player.ok('GET /api/me')).points).toBe(0);

  site.clock.advance({ minutes: 50 });
  expect(await titles()).toEqual(['First', 'Later']);
  expect(await refusal(later)).toBe('competition-ended');
  expect(await standings(site.guest(), id)).toEqual(['A 100']);
});

it('keeps an event by invitation, and its teams, in order', async () => {
  const id = await hold([], { isPublic: false, teamSize: 2, brackets: ['school', 'open'], startsAt: inMinutes(5) });
  const { inviteCode: code } = await host.ok('GET /api/competitions/{id}/settings', { id });
  const stranger = await site.account();
  expect(await stranger.refusal(EVENT, { id })).toBe('competition-not-found');
  expect(await stranger.refusal(SCOREBOARD, { id })).toBe('competition-not-found');
  expect(JSON.stringify(await stranger.ok('GET /api/competitions'))).not.toContain(`"${id}"`);
  expect(await stranger.refusal(REGISTER, { id, code })).toBe('competition-bracket-unknown');

  const captain = await enter(id, 'Falcons', { code, bracket: 'school' });
  expect(await stranger.refusal(REGISTER, { id, code, bracket: 'open', name: ' FALCONS ' })).toBe('team-name-taken');
  const { joinCode } = (await captain.ok(EVENT, { id })).team;
  expect(await stranger.refusal(REGISTER, { id, code: joinCode, bracket: 'open' })).toBe('competition-not-found');
  const hopefuls = [await site.account(), await site.account(), await site.account()];
  const typed = `\u200f${joinCode.toUpperCase().replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit])} `;
  const replies = await Promise.all(hopefuls.map((each) => each.call(JOIN, { id, code: typed })));
  expect(statuses(replies)).toEqual([204, 409, 409]);

  const member = hopefuls[replies.findIndex(({ status }) => status === 204)];
  const LEAVE = 'DELETE /api/competitions/{id}/players/{userId}';
  expect(await member.refusal(LEAVE, { id, userId: captain.id })).toBe('team-captain-only');
  await captain.ok(LEAVE, { id, userId: captain.id });
  expect((await member.ok(EVENT, { id })).team.members).toMatchObject([{ id: member.id, isCaptain: true }]);
  site.clock.advance({ minutes: 5 });
  expect(await member.refusal(LEAVE, { id, userId: member.id })).toBe('team-locked');
});

it('counts a team’s solve and hint once, and holds its attempts, however many arrive together', async () => {
  const hinted = await task('Hinted', { hints: [{ content: 'Say yes.', cost: 30 }] });
  const [limited, after] = [await task('Limited'), await task('After', { prerequisites: [hinted] })];
  const id = await hold([hinted, { id: limited, maxAttempts: 3 }, after], { teamSize: 2, firstBloodBonus: 5 });
  const captain = await enter(id, 'A');
  const both = [captain, await teammate(id, captain)];
  const together = (route, input) => times(10, (index) => both[index % 2].call(route, { id, ...input }));

  expect(await captain.refusal(CHALLENGE, { id, challengeId: after })).toBe('prerequisites-not-met');
  expect(JSON.stringify(await captain.ok(CHALLENGE, { id, challengeId: hinted }))).not.toMatch(/yes/);
  await together(HINT, { challengeId: hinted, hintId: '1' });
  expect(statuses(await together(ATTEMPT, { challengeId: hinted, answer: ' yes\n' }))).toEqual([
    200,
    ...Array(9).fill(409),
  ]);
  const wrong = await together(ATTEMPT, { challengeId: limited, answer: 'no' });
  expect(wrong.filter(({ status }) => status === 200)).toHaveLength(3);
  expect(await captain.refusal(ATTEMPT, { id, challengeId: limited, answer: 'yes' })).toBe('no-attempts-left');
  expect(await standings(captain, id)).toEqual(['A 75']);
  expect((await both[1].ok(CHALLENGE, { id, challengeId: hinted })).hints[0].content).toBe('Say yes.');

  const guesser = await enter(id, 'B');
  for (let turn = 0; turn < 10; turn++) await solve(guesser, id, hinted, `guess ${turn}`);
  expect(await guesser.refusal(ATTEMPT, { id, challengeId: hinted, answer: 'yes' })).toBe('too-many-requests');
  expect((await host.ok(LOG, { id, search: 'guess 7' })).items).toMatchObject([{ team: 'B', challenge: 'Hinted' }]);
  expect((await host.ok(LOG, { id, search: 'limited' })).total).toBe(3);
});

it('decays values, and recomputes them for a disqualification, a ban and an award', async () => {
  const challengeId = await task('Falling');
  const terms = { id: challengeId, points: 500, curve: 'linear', decay: 100, minimum: 0 };
  const id = await hold([terms], { firstBloodBonus: 7, brackets: ['school', 'open'] });
  const ghost = await enter(id, 'Hidden', { bracket: 'open' }, { hidden: true });
  const [a, b] = [await enter(id, 'A', { bracket: 'open' }), await enter(id, 'B', { bracket: 'school' })];
  const c = await enter(id, '=C', { bracket: 'school' });
  for (const player of [ghost, a, b, c]) await solve(player, id, challengeId);
  expect(await standings(a, id)).toEqual(['A 307', 'B 300', '=C 300']);
  expect((await a.ok(SCOREBOARD, { id, bracket: 'school' })).items).toMatchObject([
    { rank: 1, name: 'B' },
    { rank: 2 },
  ]);

  const OUT = '/api/competitions/{id}/teams/{teamId}/disqualification';
  await host.ok(`PUT ${OUT}`, { id, teamId: a.teamId, reason: 'Shared a flag' });
  expect(await standings(b, id)).toEqual(['B 407', '=C 400']);
  expect(await a.refusal(BOARD, { id })).toBe('competition-disqualified');
  await host.ok(`DELETE ${OUT}`, { id, teamId: a.teamId });
  await site.ports.users.update(b.id, { bannedAt: site.clock.now() });
  await host.ok('POST /api/competitions/{id}/teams/{teamId}/awards', {
    id,
    teamId: a.teamId,
    value: -50,
    reason: 'Late',
  });
  await host.ok('PATCH /api/admin/challenges/{id}', { id: challengeId, points: 1 });
  expect(await standings(a, id)).toEqual(['=C 400', 'A 357']);
  expect((await site.guest().ok('GET /api/competitions/{id}/ctftime', { id })).standings[0]).toEqual({
    pos: 1,
    team: '=C',
    score: 400,
  });
  const csv = String(await host.ok('GET /api/competitions/{id}/results', { id }));
  expect(csv).toContain("1,'=C,school,");

  const [, { awards }] = (await host.ok('GET /api/competitions/{id}/teams', { id })).items;
  await host.ok('DELETE /api/competitions/{id}/awards/{number}', { id, number: awards[0].number });
  await eraseAccount(site.ports)(a.id);
  expect(await standings(c, id)).toEqual(['Deleted account 407', '=C 400']);
});

it('lets nothing out during the freeze, until the host lifts it', async () => {
  const [x, y] = [await task('X'), await task('Y')];
  const falling = { id: y, points: 500, curve: 'linear', decay: 100, minimum: 0 };
  const id = await hold([x, falling], { freezesAt: inMinutes(30) });
  const [a, b, c] = [await enter(id, 'A'), await enter(id, 'B'), await enter(id, 'C')];
  await solve(a, id, x);
  await solve(b, id, x);
  site.clock.advance({ minutes: 30 });
  const seen = () =>
    Promise.all([BOARD, SCOREBOARD, 'GET /api/competitions/{id}/ctftime'].map((route) => a.ok(route, { id })));
  const before = await seen();
  const told = [];
  const { broadcast } = site.ports.live;
  site.ports.live.broadcast = (name) => told.push(name);
  await solve(b, id, y);
  await solve(c, id, y);
  site.ports.live.broadcast = broadcast;
  expect(told).toEqual([]);
  site.clock.advance({ minutes: 60 });
  expect(await seen()).toEqual(before);
  expect((await b.ok(BOARD, { id })).challenges[1]).toMatchObject({
    solved: true,
    solves: 0,
    value: 500,
    firstBlood: null,
  });
  expect(await a.refusal('GET /api/competitions/{id}/certificate', { id })).toBe('competition-not-final');
  expect(await a.refusal('POST /api/competitions/{id}/replays', { id })).toBe('competition-not-replayable');

  await host.ok(CONTROL, { id, action: 'unfreeze' });
  const { items, graph } = await a.ok(SCOREBOARD, { id });
  expect(items.map(({ name, score, moved }) => [name, score, moved])).toEqual([
    ['B', 500, 1],
    ['C', 400, null],
    ['A', 100, -2],
  ]);
  expect(graph.lines.map(({ values }) => values.at(-1))).toEqual([500, 400, 100]);
  expect(String(await a.ok('GET /api/competitions/{id}/certificate', { id })).slice(0, 5)).toBe('%PDF-');
});

it('gives each team its own flag in each event, reports sharing, and closes the write-up meanwhile', async () => {
  const [challengeId, known] = ['every-keystroke', await task('Known', { eventOnly: false, writeUp: 'Say yes.' })];
  const learner = await site.account();
  await learner.ok('POST /api/challenges/{id}/attempts', { id: known, answer: 'yes' });
  const writeUp = async () => (await learner.ok('GET /api/challenges/{id}', { id: known })).writeUp;
  const id = await hold([challengeId, known]);
  expect((await host.ok('GET /api/competitions/{id}/settings', { id })).exposed).toEqual(['Known']);
  expect(await writeUp()).toContain('running competition');
  const thread = { place: `challenge:${known}`, title: 'Stuck', body: 'Where do I start?' };
  expect(await learner.refusal('POST /api/threads', thread)).toBe('threads-closed-for-event');

  const [a, b] = [await enter(id, 'A'), await enter(id, 'B')];
  const challenge = site.ports.catalog.shelf(challengeKind).find(challengeId);
  const { flag } = teamIssue(site.ports, challenge, a.teamId);
  const file = (player) =>
    player.ok(`${CHALLENGE}/files/{name}`, { id, challengeId, name: challenge.files[0].name }).then(String);
  expect(await file(a)).not.toBe(await file(b));
  expect((await solve(b, id, challengeId, flag)).correct).toBe(false);
  expect((await solve(a, id, challengeId, flag)).correct).toBe(true);
  expect((await host.ok(LOG, { id, outcome: 'shared' })).items).toMatchObject([{ team: 'B', flagOf: 'A' }]);

  await host.ok('POST /api/competitions/{id}/announcements', { id, text: 'Ten minutes left' });
  expect((await a.ok(EVENT, { id })).announcements).toMatchObject([{ text: 'Ten minutes left' }]);
  expect(JSON.stringify(await b.ok('GET /api/notifications'))).toContain('Ten minutes left');
  await host.ok(CONTROL, { id, action: 'end' });
  expect(await writeUp()).toBe('Say yes.');
  await learner.ok('POST /api/threads', thread);
}, 60_000);

it('opens a challenge’s lab to the players of its event', async () => {
  const challengeId = await task('Meter', { flags: [], lab: 'password-strength', tier: 'business' });
  const id = await hold([challengeId]);
  const address = { labId: 'password-strength', holder: `competition:${id}/${challengeId}` };
  expect(await (await site.account()).refusal('GET /api/labs/{labId}', address)).toBe('competition-not-registered');
  expect(await (await enter(id, 'A')).ok('GET /api/labs/{labId}', address)).toMatchObject({ holder: address.holder });
});

it('lets an instructor host with their own challenges, and nobody else’s secrets', async () => {
  const [teacher, other] = [await site.account({ role: 'instructor' }), await site.account({ role: 'instructor' })];
  const text = { en: 'Mine', ar: 'لي' };
  const document = {
    title: text,
    description: text,
    category: 'forensics',
    difficulty: 'easy',
    points: 10,
    flags: [{ content: 'yes' }],
  };
  const own = await teacher.ok('POST /api/content/{kind}', { kind: 'challenges', document });
  for (const [by, challenge] of [
    [teacher, await task('Secret')],
    [other, own.id],
  ]) {
    await expect(hold([challenge], {}, by)).rejects.toThrow('competition-challenge-unusable');
  }
  await expect(hold([], { endsAt: inMinutes(0) }, teacher)).rejects.toThrow('competition-times');

  const id = await hold([own.id], {}, teacher);
  expect(await other.refusal(LOG, { id })).toBe('forbidden');
  const settings = await teacher.ok('GET /api/competitions/{id}/settings', { id });
  await teacher.ok('PUT /api/competitions/{id}/settings', { id, ...settings, title: 'Class cup' });
  expect(await host.refusal('PUT /api/competitions/{id}/settings', { id, ...settings })).toBe('edit-conflict');

  const pupil = await enter(id, 'A');
  expect(await teacher.refusal(CONTROL, { id, action: 'release' })).toBe('competition-not-final');
  for (const action of ['end', 'release']) await teacher.ok(CONTROL, { id, action });
  expect((await pupil.ok('GET /api/challenges/{id}', own)).title).toBe('Mine');
  expect(await other.refusal('GET /api/challenges/{id}', { id: own.id })).toBe('challenge-not-found');
  await teacher.ok('DELETE /api/competitions/{id}', { id });
  expect(await pupil.refusal(EVENT, { id })).toBe('competition-not-found');
});

it('replays a finished event against its recorded scoreboard, and moves its challenges to practice', async () => {
  const [x, y] = [await task('Old X'), await task('Old Y')];
  const id = await hold([x, y]);
  const champion = await enter(id, 'Champion');
  for (const challengeId of [x, y]) {
    site.clock.advance({ minutes: 10 });
    await solve(champion, id, challengeId);
  }
  site.clock.advance({ hours: 2 });

  const learner = await site.account({ username: 'maryam' });
  const replay = (await learner.ok('POST /api/competitions/{id}/replays', { id })).id;
  await solve(learner, replay, x);
  expect(await standings(learner, replay)).toEqual(['maryam 100']);
  site.clock.advance({ minutes: 15 });
  expect(await standings(learner, replay)).toEqual(['maryam 100', 'Champion 100']);
  site.clock.advance({ minutes: 5 });
  expect(await standings(learner, replay)).toEqual(['Champion 200', 'maryam 100']);
  expect(await standings(learner, id)).toEqual(['Champion 200']);
  expect(await host.refusal(EVENT, { id: replay })).toBe('competition-not-found');

  await hold([y], { startsAt: inMinutes(30) });
  await host.ok(CONTROL, { id, action: 'release' });
  expect((await learner.ok('GET /api/challenges/{id}', { id: x })).title).toBe('Old X');
  expect(await learner.refusal('GET /api/challenges/{id}', { id: y })).toBe('challenge-not-found');
});

it('draws a mock from what the learner could open anyway', async () => {
  await times(6, (index) => task(`Open ${index}`, { eventOnly: false, hints: [{ content: 'Paid', cost: 5 }] }));
  const learner = await site.account();
  const { id } = await learner.ok('POST /api/competition-mocks', { minutes: 30, challenges: 30 });
  const { challenges } = await learner.ok(BOARD, { id });
  expect(challenges).toHaveLength(5);
  for (const { id: challengeId } of challenges.filter(({ locked }) => !locked)) {
    expect(await learner.ok('GET /api/challenges/{id}', { id: challengeId })).toMatchObject({
      tier: 'free',
      slotsLeft: 0,
    });
    expect((await learner.ok(CHALLENGE, { id, challengeId })).hints.filter(({ cost }) => cost > 0)).toEqual([]);
  }
  await learner.ok('POST /api/competition-mocks/{id}/end', { id });
  expect((await learner.ok('GET /api/competitions', { show: 'practice' })).items).toMatchObject([
    { id, phase: 'ended' },
  ]);
});

it.runIf(onPostgres())('is one event on two processes', async () => {
  const challengeId = await task('Twin');
  const id = await hold([challengeId]);
  const twin = await site.twin();
  try {
    expect(await standings(twin.guest(), id)).toEqual([]);
    await solve(await enter(id, 'A'), id, challengeId);
    expect(await standings(twin.guest(), id)).toEqual(['A 100']);
  } finally {
    await twin.stop();
  }
});
