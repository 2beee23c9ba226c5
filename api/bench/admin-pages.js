// How long the admin pages' requests take with 100,000 learners and 2,000,000 solves. The target is 300 ms for each.
// Usage: node api/bench/admin-pages.js [LEARNERS], after `npm run build`. The full size takes minutes to write.
import { availableParallelism, loadavg } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { HISTORY } from './admin-history.js';
import { LOGS_AND_MAIL, SALES } from './admin-lists.js';
import { peopleOf, writeRows } from './made-up-rows.js';
import { withBenchSite } from './site/filled-site.js';
import { timed, timeRequests } from './time-requests.js';

/** One request to a line. `{userId}` stands for one learner's id. */
const REQUESTS = [
  '/api/admin/achievement-categories',
  '/api/admin/achievements',
  '/api/admin/achievements/first-challenge',
  '/api/admin/activity-log',
  '/api/admin/activity-log?search=learner',
  '/api/admin/activity-log?search=learner777',
  '/api/admin/analytics/export?period=year',
  '/api/admin/analytics/modules',
  '/api/admin/analytics/questions',
  '/api/admin/analytics/wrong-answers',
  '/api/admin/analytics?period=month',
  '/api/admin/analytics?period=quarter',
  '/api/admin/analytics?period=week',
  '/api/admin/analytics?period=year',
  '/api/admin/audit-log',
  '/api/admin/audit-log?action=user.ban&offset=20000',
  '/api/admin/audit-log?search=learner7',
  '/api/admin/audit-log?search=no-such-item',
  '/api/admin/certificates',
  '/api/admin/certificates?search=learner778',
  '/api/admin/certificates?sort=holder',
  '/api/admin/challenges',
  '/api/admin/codes',
  '/api/admin/codes?search=fair',
  '/api/admin/contact-messages?status=open',
  '/api/admin/contact-messages?search=learner770',
  '/api/admin/daily-categories',
  '/api/admin/daily-challenges',
  '/api/admin/daily-challenges/received-chain',
  '/api/admin/daily-schedule',
  '/api/admin/diagnostics',
  '/api/admin/errors',
  '/api/admin/errors?search=no-such-request',
  '/api/admin/feeds',
  '/api/admin/gamification/choices',
  '/api/admin/leaderboards',
  '/api/admin/mail/queue',
  '/api/admin/mail/queue?search=learner77',
  '/api/admin/newsletter/subscribers',
  '/api/admin/notifications',
  '/api/admin/notifications/options',
  '/api/admin/orders',
  '/api/admin/orders?search=77777',
  '/api/admin/orders?search=learner',
  '/api/admin/orders?search=learner777',
  '/api/admin/orders?search=no-such-name',
  '/api/admin/orders?sort=total&state=paid&offset=50000',
  '/api/admin/products',
  '/api/admin/refunds',
  '/api/admin/refunds?search=learner778',
  '/api/admin/revenue',
  '/api/admin/revenue?from=2000-01-01',
  '/api/admin/revenue/export',
  '/api/admin/settings',
  '/api/admin/shared-flags',
  '/api/admin/streak-milestones',
  '/api/admin/subscriptions',
  '/api/admin/subscriptions?search=learner777',
  '/api/admin/users',
  '/api/admin/users/{userId}',
  '/api/admin/users/{userId}/rewards',
  '/api/admin/users/{userId}/security-events',
  '/api/admin/users?group=Section+7',
  '/api/admin/users?search=learner777',
  '/api/admin/users?sort=email&order=asc&offset=50000',
  '/api/admin/users?sort=username&offset=5000',
  '/api/admin/users?status=active&tier=free&sort=username',
  '/api/admin/xp-table',
  '/api/content/challenges',
  '/api/content/modules',
];

/** Whole lists as files, which take time by the row and have no target. */
const DOWNLOADS = ['/api/admin/revenue/export?from=2000-01-01', '/api/admin/users.csv'];

const [TARGET_MS, TRIES, CHALLENGES] = [300, 9, 150];
const learners = Number(process.argv[2] ?? 100_000);

async function fill(site) {
  await site.addChallenges(CHALLENGES - (await site.admin.ok('GET /api/admin/challenges')).total);
  await site.server.stop();
  await writeRows(
    site,
    // The jobs would mail and reward the made-up learners all through the run.
    "UPDATE jobs SET run_at = now() + interval '1 day'",
    // As after an upgrade: nothing has been counted, and that job is due.
    "DELETE FROM analytics_snapshots; DELETE FROM jobs WHERE kind = 'count-analytics'",
    peopleOf(learners),
    HISTORY,
    SALES,
    LOGS_AND_MAIL,
  );
  await site.start();
}

await withBenchSite({}, async (site) => {
  const { admin } = site;
  console.log(
    `${learners} learners and their history written in ${Math.round((await timed(() => fill(site))) / 1000)} s`,
  );
  const first = await timed(async () => {
    while ((await admin.ok('GET /api/admin/analytics')).report?.totals.totalUsers !== learners) await pause(500);
  });
  console.log(`First count of the whole history: ${first} ms`);
  console.log(`A later count: ${await timed(() => admin.ok('POST /api/admin/analytics/refresh'))} ms`);

  const { rows } = await site.sql((db) => db.query("SELECT id FROM users WHERE role = 'learner' LIMIT 1"));
  const paths = REQUESTS.map((path) => path.replace('{userId}', rows[0].id));
  const slowest = await timeRequests(admin, paths, TRIES);
  await timeRequests(admin, DOWNLOADS, 3);
  const slow = REQUESTS.filter((_, index) => slowest[index] > TARGET_MS);
  console.log(
    `Over ${TARGET_MS} ms, of ${paths.length}: ${slow.join(', ') || 'none'}. ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}.`,
  );
  if (slow.length > 0) process.exitCode = 1;
});
