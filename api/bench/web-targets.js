// 200 learners working on web targets at once. The target is 1 GB for the server and its workers together.
// Usage: node api/bench/web-targets.js [SECONDS [postgres]], on Linux, after `npm run build`.
import { readFileSync } from 'node:fs';
import { availableParallelism, loadavg } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { withBenchSite } from './site/filled-site.js';

const [LEARNERS, TARGET_MB, THINKING_MS] = [200, 1024, 5000];
const seconds = Number(process.argv[2] ?? 60);
const embedded = process.argv[3] !== 'postgres';

/** Each lab's host, and the requests that its learners repeat. */
const WORK = {
  'web-sql-injection': [
    'warraq.test',
    ["/?q=' UNION SELECT name,sql,0 FROM sqlite_master --"],
    ['/login', "username=manager' --"],
  ],
  'web-stored-xss': ['help.najm.test', ['/'], ['/tickets', 'message=<img src=x onerror="fetch(`//collector.test/`)">']],
  'web-command-injection': ['burj.test', ['/'], ['/', 'host=burj.test | cat /etc/passwd']],
  'web-ssrf': ['majlis.test', ['/?url=http://news.test/'], ['/status']],
  'web-logic-flaw': ['luban.test', ['/basket'], ['/basket', 'product=resin&quantity=2']],
};

/** Resident memory of a process and its children. */
function megabytes(pid) {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    return children.reduce((sum, child) => sum + megabytes(child), own);
  } catch {
    return 0;
  }
}

async function work(learner, number, until, times) {
  const [labId, [host, ...requests]] = Object.entries(WORK)[number % Object.keys(WORK).length];
  await pause((number / LEARNERS) * THINKING_MS);
  await learner.ok(`POST /api/labs/${labId}/start`);
  for (let turn = number; performance.now() < until; turn++) {
    const [path, body = ''] = requests[turn % requests.length];
    const request = { method: body ? 'POST' : 'GET', host, path, headers: [], body };
    const began = performance.now();
    const { reply } = await learner.ok(`POST /api/labs/${labId}/actions`, { action: { do: 'request', request } });
    if (reply.response.status >= 500) throw new Error(`${labId} failed: ${JSON.stringify(reply)}`);
    times.push(performance.now() - began);
    await pause(THINKING_MS);
  }
}

await withBenchSite({ embedded }, async (site) => {
  const learners = await site.signUp(LEARNERS, 'learner');
  // Creating the embedded database takes more memory than using it, and happens only once in a site's life.
  await site.restart();

  const idle = megabytes(site.server.pid);
  let peak = idle;
  const watch = setInterval(() => (peak = Math.max(peak, megabytes(site.server.pid))), 100).unref();
  const times = [];
  const until = performance.now() + seconds * 1000;
  await Promise.all(learners.map((learner, number) => work(learner, number, until, times)));
  clearInterval(watch);

  const percentile = (share) => Math.round(times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]);
  console.log(
    `${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}, ${embedded ? 'embedded database' : 'PostgreSQL'}`,
  );
  console.log(
    `${LEARNERS} learners, ${times.length} requests: median ${percentile(0.5)} ms, 95th percentile ${percentile(0.95)} ms`,
  );
  console.log(`Memory: ${Math.round(idle)} MB idle, ${Math.round(peak)} MB at its peak (target ${TARGET_MB} MB)`);
  process.exitCode = peak <= TARGET_MB ? 0 : 1;
});
