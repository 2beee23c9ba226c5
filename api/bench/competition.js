// A competition under load: every player opens the board in the same second, and then they all submit for a while.
// The target is no errors, a p99 under 500 ms, and standings equal to a recount from the log of submissions.
// Usage: node api/bench/competition.js [PLAYERS [SECONDS [PROCESSES]]], after `npm run build`.
import { Agent, request } from 'node:http';
import { availableParallelism, loadavg } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { peopleOf, writeRows } from './made-up-rows.js';
import { cookieOf, FLAG, withBenchSite } from './site/filled-site.js';

const [players = 1000, seconds = 60, processes = 1] = process.argv.slice(2).map(Number);
const [TARGET_MS, CHALLENGES, TEAM_SIZE, MEAN_GAP_MS] = [500, 30, 2, 8000];
const TERMS = { points: 500, curve: 'logarithmic', decay: 200, minimum: 100 };
const EVENT = '/api/competitions/bench';

/** One person's browser, with a connection of its own. */
function clientOf({ origin }, cookie) {
  const agent = new Agent({ keepAlive: true });
  return (path, body) =>
    new Promise((resolve, reject) => {
      const [start, headers] = [performance.now(), { cookie, 'content-type': 'application/json' }];
      const sent = request(origin + path, { agent, headers, method: body ? 'POST' : 'GET' }, (reply) => {
        let text = '';
        reply.setEncoding('utf8').on('data', (chunk) => (text += chunk));
        reply.on('end', () => resolve({ status: reply.statusCode, text, ms: performance.now() - start }));
      });
      sent.on('error', reject).end(body && JSON.stringify(body));
    });
}

async function arrange(site) {
  const ids = await site.addChallenges(CHALLENGES, { eventOnly: true });
  const challenges = ids.map((id) => ({ id, ...TERMS }));
  const [startsAt, endsAt] = [0, 2].map((hours) => new Date(Date.now() + hours * 3_600_000).toISOString());
  await site.admin.ok('POST /api/competitions', { title: 'Bench', startsAt, endsAt, teamSize: TEAM_SIZE, challenges });
  const team = `md5('team' || (n - 1) / ${TEAM_SIZE})::uuid`;
  await writeRows(
    site,
    peopleOf(players),
    `INSERT INTO sign_ins (user_id, token_digest, address, user_agent, created_at, last_seen_at, proved_at, expires_at)
       SELECT id, encode(sha256(('bench-' || n)::bytea), 'hex'), '', '', now(), now(), now(), now() + interval '1 day' FROM people;
     INSERT INTO competition_teams (id, competition_id, name, name_key, captain_id, join_code, standing)
       SELECT ${team}, 'bench', 't' || n, 't' || n, id, n, 'ranked' FROM people WHERE (n - 1) % ${TEAM_SIZE} = 0;
     INSERT INTO competition_players SELECT 'bench', id, ${team}, now() FROM people;
     UPDATE competitions SET revision = gen_random_uuid()`,
  );
  return ids;
}

/** Works the standings out again in SQL, from the answers alone. */
async function recount(db) {
  const { points, minimum, decay } = TERMS;
  const { rows } = await db.query(
    `WITH solves AS (
       SELECT team_id, greatest(${minimum}, ceil((${minimum - points}::float8 / ${decay ** 2})
         * power(count(*) OVER (PARTITION BY challenge_id) - 1, 2) + ${points})) AS value, at
       FROM competition_submissions WHERE outcome = 'correct')
     SELECT name, sum(value)::integer AS score, max(at) AS last FROM solves JOIN competition_teams ON id = team_id
     GROUP BY name ORDER BY 2 DESC, 3`,
  );
  return rows;
}

async function measure(site, servers, challengeIds) {
  const timings = { 'opening the board': [], answers: [], 'board and scoreboard meanwhile': [] };
  const errors = [];
  async function timed(kind, reply, allowed = []) {
    const { status, text, ms } = await reply.catch((error) => ({ status: 0, text: error.message, ms: Infinity }));
    timings[kind].push(ms);
    if (status !== 200 && !allowed.some((code) => text.includes(code))) errors.push(`${status} ${text}`);
  }
  const pick = (list) => list[Math.floor(Math.random() * list.length)];
  const clients = Array.from({ length: players }, (_, n) => clientOf(servers[n % servers.length], cookieOf(n + 1)));

  // Players wait on the event's page, whose Challenges tab shows the board.
  for (const client of clients) for (const path of [EVENT, `${EVENT}/board`]) await client(path);
  await Promise.all(
    clients.map(async (client, n) => {
      await pause((n * 1000) / players);
      await timed('opening the board', client(`${EVENT}/board`));
    }),
  );
  const end = performance.now() + seconds * 1000;
  await Promise.all(
    clients.map(async (client) => {
      for (
        await pause(Math.random() * MEAN_GAP_MS);
        performance.now() < end;
        await pause(MEAN_GAP_MS * (0.8 + Math.random() * 0.4))
      ) {
        const [id, isRight] = [pick(challengeIds), Math.random() < 0.5];
        const sent = client(`${EVENT}/challenges/${id}/attempts`, { answer: isRight ? FLAG : 'flag{guess}' });
        await timed('answers', sent, ['challenge-already-solved']);
        if (isRight)
          await timed(
            'board and scoreboard meanwhile',
            client(pick([`${EVENT}/board`, `${EVENT}/scoreboard?limit=50`])),
          );
      }
    }),
  );

  const at = (times, share) => Math.round(times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1]);
  const rows = Object.entries(timings).map(([kind, times]) => [
    kind,
    { requests: times.length, p50: at(times, 0.5), p99: at(times, 0.99) },
  ]);
  console.table(Object.fromEntries(rows));

  const [{ standings }, counted] = [await site.admin.ok(`GET ${EVENT}/ctftime`), await site.sql(recount)];
  const byName = (pairs) => Object.fromEntries(pairs);
  const agrees =
    isDeepStrictEqual(
      standings.map(({ score }) => score),
      counted.map(({ score }) => score),
    ) &&
    isDeepStrictEqual(
      byName(standings.map(({ team, score }) => [team, score])),
      byName(counted.map((row) => [row.name, row.score])),
    );
  console.log(`${players} players on ${processes} server process(es). Errors: ${errors.length}. ${errors[0] ?? ''}`);
  console.log(
    `The ${standings.length} teams' scores ${agrees ? 'equal' : 'DIFFER FROM'} the recount, in the same order of score.`,
  );
  console.log(`${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}.`);
  if (errors.length > 0 || !agrees || rows.some(([, { p99 }]) => p99 >= TARGET_MS)) process.exitCode = 1;
}

await withBenchSite({}, async (site) => {
  const servers = [site.server];
  while (servers.length < processes) servers.push(await site.twin());
  await measure(site, servers, await arrange(site));
});
