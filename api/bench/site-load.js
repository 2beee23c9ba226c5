// The main benchmark: each job against the floor, at two sizes, then crowds and restarts.
// Usage: node api/bench/site-load.js [--learners 10000,100000] [--seconds 3] [--only JOB], after `npm run build`.
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { measureLive, measureSignIns, measureStaleness } from './site/crowds.js';
import { BenchSite } from './site/filled-site.js';
import { FLAG_JOB, measureRequests } from './site/requests.js';

const { values } = parseArgs({
  options: {
    learners: { type: 'string', default: '10000,100000' },
    seconds: { type: 'string', default: '3' },
    only: { type: 'string' },
  },
});

const round = (value, digits = 0) => Number(value.toFixed(digits));
const verdict = (isMet) => (isMet ? 'met' : 'MISSED');

function showRequests(results, smaller) {
  const rows = Object.entries(results).map(([job, { hisn, floor }]) => {
    const [ratio, target] = [hisn.perSecond / floor.perSecond, job === FLAG_JOB ? 0.4 : 0.6];
    const slower = smaller && hisn.median / smaller[job].hisn.median;
    const row = {
      'a second': round(hisn.perSecond),
      floor: round(floor.perSecond),
      ratio: `${ratio.toFixed(2)} of ${target}: ${verdict(ratio >= target)}`,
      'median ms': round(hisn.median, 1),
      'p99 ms': round(hisn.p99),
      bytes: hisn.bytes,
      ...(slower && { slower: `${slower.toFixed(2)} of 1.5: ${verdict(slower <= 1.5)}` }),
    };
    return [job, row];
  });
  console.table(Object.fromEntries(rows));
}

async function showCrowds(site) {
  const stale = await measureStaleness(site);
  console.log(`A solve is on the leaderboard after ${round(stale)} ms: ${verdict(stale <= 2000)}`);

  const restart = await site.restart();
  await pause(30_000);
  console.log(`Restart to ready: ${round(restart, 1)} s: ${verdict(restart <= 3)}`);
  console.log(`Idle memory: ${site.megabytes()} MB: ${verdict(site.megabytes() < 200)}`);

  const live = await measureLive(site);
  const isLiveMet = live.reached === live.of && live.ms <= 1000 && live.megabytes < 500;
  console.log(
    `An event reached ${live.reached} of ${live.of} streams in ${round(live.ms)} ms, with ${live.megabytes} MB: ${verdict(isLiveMet)}`,
  );

  const { succeeded, of, seconds, othersP99 } = await measureSignIns(site);
  const isSignInMet = succeeded === of && othersP99 < 250;
  console.log(
    `${succeeded} of ${of} sign-ins at once took ${round(seconds, 1)} s; others' p99 was ${round(othersP99)} ms: ${verdict(isSignInMet)}`,
  );
}

const sizes = values.learners.split(',').map(Number);
const sites = sizes.map(() => new BenchSite());
try {
  // The largest first, so that filling it pushes no other out of the disk cache.
  for (const [n, site] of [...sites.entries()].reverse()) await (await site.create()).fill(sizes[n]);
  const results = await measureRequests(sites, { seconds: Number(values.seconds), only: values.only });
  for (const [n, site] of sites.entries()) {
    console.log(`\n${sizes[n]} learners and ${sizes[n] * 20} solves, on PostgreSQL`);
    showRequests(results[n], n > 0 ? results[0] : undefined);
    if (!values.only) await showCrowds(site);
  }
} finally {
  for (const site of sites) await site.destroy();
}
