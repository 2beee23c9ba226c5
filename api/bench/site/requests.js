import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { cookieOf, FLAG } from './filled-site.js';
import { load } from './load.js';

/** As many people use the site at once, however many it has. They are spread over all ranks. */
const ACTIVE = 2000;
const SOLVES_A_SECOND = 20;
const [ROUNDS, WARM_UP_SECONDS] = [5, 5];

export const FLAG_JOB = 'Correct flag';

const READS = {
  'Challenge list': ['/api/challenges', '/progress'],
  Module: ['/api/learning/modules/os-concepts/lesson', '/progress'],
  Dashboard: ['/api/dashboard', '/progress'],
  Leaderboard: ['/api/leaderboard?limit=100', '/top'],
};

/** Gives each learner in turn a challenge that they have not solved yet. */
function solves(site, pathOf) {
  let turn = 0;
  return (bytes) => {
    const [learner, id] = [turn % site.learners, site.unsolved[Math.floor(turn++ / site.learners)]];
    return id && { method: 'POST', path: pathOf(id, bytes), cookie: cookieOf(learner), body: { answer: FLAG } };
  };
}

/** Gives a function that loads `origin` for some seconds, with `solve` sent at a steady pace beside it. */
const trial = (origin, next, solve) => async (seconds) => {
  const pace = () => pause(1000 / SOLVES_A_SECOND).then(() => solve(500));
  const paced = solve && load(origin, pace, { seconds, connections: 1 });
  return (await Promise.all([load(origin, next, { seconds }), paced]))[0];
};

/** For each job, Hisn's trial, and the floor's for a reply of a given size. The leaderboard is read while solves arrive. */
function trialsOf(site, floor) {
  const solve = solves(site, (id) => `/api/challenges/${id}/attempts`);
  const floorSolve = solves(site, (id, bytes) => `/solve?id=${id}&bytes=${bytes}`);
  let turn = 0;
  const step = Math.max(1, Math.floor(site.learners / ACTIVE));
  const read = (path) => () => ({ path, cookie: cookieOf(((turn++ % ACTIVE) * step) % site.learners) });

  const trials = {};
  for (const [job, [path, floorPath]] of Object.entries(READS)) {
    const isBoard = job === 'Leaderboard';
    trials[job] = {
      hisn: trial(site.origin, read(path), isBoard && solve),
      floorFor: (bytes) => trial(floor, read(`${floorPath}?bytes=${bytes}`), isBoard && floorSolve),
    };
  }
  trials[FLAG_JOB] = { hisn: trial(site.origin, solve), floorFor: (bytes) => trial(floor, () => floorSolve(bytes)) };
  return trials;
}

const middleOf = (rounds) => rounds.toSorted((a, b) => a.perSecond - b.perSecond)[rounds.length >> 1];

/** A machine's speed drifts, so the servers take turns in short rounds, and each one's middle round counts. */
async function measureJob(trials, seconds) {
  const pairs = [];
  for (const { hisn, floorFor } of trials) {
    const floor = floorFor((await hisn(WARM_UP_SECONDS)).bytes);
    await floor(WARM_UP_SECONDS);
    pairs.push({ hisn, floor, ofHisn: [], ofFloor: [] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { hisn, floor, ofHisn, ofFloor } of pairs) {
      ofHisn.push(await hisn(seconds));
      ofFloor.push(await floor(seconds));
    }
  }
  return pairs.map(({ ofHisn, ofFloor }) => ({ hisn: middleOf(ofHisn), floor: middleOf(ofFloor) }));
}

/** For each site, the figures of each job on Hisn and on the floor. */
export async function measureRequests(sites, { seconds, only = '' }) {
  const floors = sites.map(({ postgres }) =>
    fork(join(import.meta.dirname, 'floor.js'), { env: { DATABASE_URL: postgres.url } }),
  );
  try {
    const trials = await Promise.all(
      sites.map(async (site, n) => trialsOf(site, (await once(floors[n], 'message'))[0])),
    );
    const results = sites.map(() => ({}));
    for (const job of Object.keys(trials[0]).filter((name) => name.toLowerCase().includes(only))) {
      const figures = await measureJob(
        trials.map((each) => each[job]),
        seconds,
      );
      figures.forEach((each, n) => (results[n][job] = each));
    }
    return results;
  } finally {
    floors.forEach((floor) => floor.disconnect());
  }
}
