import { buffer } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '@hisn/domain';
import { readZip } from '@hisn/infrastructure/archives/read-zip.ts';
import { writeZip } from '@hisn/infrastructure/archives/write-zip.ts';
import { writeXlsx } from '@hisn/infrastructure/spreadsheets/xlsx.ts';
import { challenge, create, lesson } from '../authoring/documents.ts';
import { BOARD, LOG, standings } from '../competitions/arrange.ts';
import { ctfdTables, packExport } from '../competitions/ctfd-export.ts';
import { onPostgres, useSite } from '../site/test-site.ts';
import { cve, kevEntry, kevReply, metric, nvdReply } from '../threats/feed-records.ts';
import { damaged } from './damage.ts';
import { HOSTILE } from './inputs.ts';

const TURNS = Number(process.env.HOSTILE_TRIES ?? 6) * 3;
const TABLES = ['users', 'content', 'competitions', 'competition_teams', 'files', 'vulnerabilities', 'admin_log'];

/** Every place in a JSON value that holds a text, a number or the like. */
const leavesOf = (holder) =>
  Object.entries(holder).flatMap(([key, value]) =>
    typeof value === 'object' && value !== null ? leavesOf(value) : [{ holder, key, value }],
  );

/** Still JSON, with one value replaced by a hostile one or by another of its kind, which repeats ids and names. */
function withWrongValue(document, random) {
  const copy = structuredClone(document);
  const leaves = leavesOf(copy);
  const { holder, key } = random.pick(leaves);
  holder[key] = random.chance(0.7)
    ? random.pick(HOSTILE)
    : random.pick(leaves.filter((leaf) => leaf.key === key)).value;
  return copy;
}

/** A sound zip, one of whose files is damaged. */
async function withDamagedEntry(zip, random) {
  const entries = await readZip(zip, ({ sizes, read }) =>
    Promise.all([...sizes.keys()].map(async (path) => ({ path, content: (await read('', path, Infinity)).bytes }))),
  );
  const entry = random.pick(entries);
  entry.content = damaged(entry.content, random);
  return buffer(writeZip(entries, new Date(0)));
}

function inTeams(tables) {
  const joined = (rows) => rows.map((row) => ({ ...row, team_id: 1 + ((row.user_id ?? row.id) % 2) }));
  const owned = ['users', 'submissions', 'solves', 'awards', 'unlocks'].map((name) => [name, joined(tables[name])]);
  const settings = { user_mode: 'teams', start: '1746090000', end: '1746100000', freeze: '1746099000' };
  return {
    ...tables,
    ...Object.fromEntries(owned),
    config: [tables.config[0], ...Object.entries(settings).map(([key, value]) => ({ key, value }))],
    teams: [1, 2].map((id) => ({ id, name: `Team ${id}`, captain_id: id + 1, bracket_id: 1, hidden: false })),
    brackets: [{ id: 1, name: 'Schools' }],
    tags: [{ challenge_id: 1, value: 'easy' }],
  };
}

describe.runIf(onPostgres())('an upload is taken, or refused with nothing saved', () => {
  const site = useSite();
  const counts = () =>
    site.db.one({ text: `SELECT ${TABLES.map((name) => `(SELECT count(*) FROM ${name}) AS ${name}`)}`, values: [] });

  /** `check` looks at what an upload that was taken has left. */
  async function sendEach(route, input, fileFor, check) {
    const [faults, statuses] = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      // Uploads are limited by account.
      const admin = await site.account({ role: 'super-admin' });
      const file = await fileFor(seededRandom(`${process.env.PROPERTY_SEED} ${route} ${turn}`), turn);
      const before = await counts();
      const { status, body } = await admin.call(route, input, { body: file, signal: AbortSignal.timeout(30_000) });
      statuses.push(status);
      if (status >= 500) faults.push(`Turn ${turn} answered ${status}`);
      if (status >= 400) expect(await counts(), `turn ${turn}`).toEqual(before);
      else await check?.(admin, body).catch(({ message }) => faults.push(`After turn ${turn}: ${message}`));
    }
    expect(faults).toEqual([]);
    expect(Math.min(...statuses), 'None was taken').toBeLessThan(400);
  }

  it('as a CTFd export', () =>
    sendEach(
      'POST /api/admin/ctfd-imports',
      {},
      async (random, turn) => {
        const tables = await ctfdTables(`event${turn}`);
        return packExport('export', withWrongValue(turn % 2 ? inTeams(tables) : tables, random));
      },
      (admin, { id }) => Promise.all([admin.ok(BOARD, { id }), admin.ok(LOG, { id }), standings(admin, id)]),
    ));

  it.each([
    ['modules', lesson],
    ['challenges', challenge],
  ])('as a zip of %s', async (kind, document) => {
    const author = await site.account({ role: 'admin' });
    const { id } = await create(author, kind, document());
    const zip = await author.ok('GET /api/content-exports', { format: 'bundled', kind, ids: id });
    await sendEach(
      'POST /api/content-imports',
      {},
      (random) => withDamagedEntry(zip, random),
      (admin) => admin.ok('GET /api/content/{kind}/{id}', { kind, id }),
    );
  });

  it('as a roster in a workbook', async () => {
    const rows = [
      ['Name', 'Email'],
      ['مريم', 'maryam@example.org'],
    ];
    const workbook = await writeXlsx({ rows });
    await sendEach('POST /api/admin/rosters/preview', {}, (random) => withDamagedEntry(workbook, random));
  });

  it.each([
    ['nvd', (n) => nvdReply([cve(n, { metrics: { cvssMetricV31: [metric('Primary', 7)] } }), cve(n + 1)])],
    ['kev', (n) => kevReply([kevEntry(n), kevEntry(n + 1)])],
  ])('as a feed from %s', (source, feedFrom) =>
    sendEach(
      'POST /api/admin/feeds/{source}/file',
      { source },
      (random, turn) => JSON.stringify(withWrongValue(feedFrom(1000 + 2 * turn), random)),
      (admin) => admin.ok('GET /api/insights/vulnerabilities'),
    ),
  );
});
