import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import { BOX_DISK_BYTES, DISK_CHUNK_BYTES, seededRandom } from '@hisn/domain';
import { FORMAT, writeBackupFile } from '@hisn/infrastructure/backups/backup-file.ts';
import { hashOf, writeImage } from '@hisn/infrastructure/linux-box/image-file.ts';
import { ctfdTables, packExport } from '../competitions/ctfd-export.ts';
import { hisn, onPostgres } from '../site/test-site.ts';
import { cve, kevEntry, kevReply, metric, nvdReply } from '../threats/feed-records.ts';
import { damaged } from './damage.ts';

const folder = await mkdtemp(join(tmpdir(), 'hisn-files-'));
afterAll(() => rm(folder, { recursive: true }));

const NVD = JSON.stringify(
  nvdReply([cve(1001, { metrics: { cvssMetricV31: [metric('Primary', 7)] } }), cve(1002)]),
  null,
  1,
);

const BACKUP = [
  { format: FORMAT, version: 1, release: '1.0.0', createdAt: '2027-01-01T00:00:00Z', migrations: [] },
  { table: 'learners', rows: ['(a)', '(b)'] },
];

const STATE = gzipSync('state');
const IMAGE = {
  builtAt: '2027-01-01T00:00:00Z',
  recipe: hashOf(STATE),
  snapshot: hashOf(STATE),
  packages: [],
  disk: Array(BOX_DISK_BYTES / DISK_CHUNK_BYTES).fill(null),
};

const written = (write) => write(join(folder, 'whole')).then(() => readFile(join(folder, 'whole')));

const FILES = [
  [
    'import ctfcli --dry-run',
    'challenge.yml',
    'name: Gate\ncategory: Web\ndescription: |\n  Open it.\nvalue: 100\nflags:\n  - flag{a}\n  - { type: regex, content: "a+" }\nhints:\n  - { content: Knock, cost: 5 }\ntags: [easy]\n',
  ],
  [
    'import users --dry-run',
    'class.csv',
    'Name,Email,Group\r\n"البلوشي, مريم",maryam@example.org,A\r\nZoë,zoe@example.org,B\r\n',
  ],
  ['import feed nvd --dry-run', 'nvd.json', NVD],
  ['import feed nvd --dry-run', 'nvd.json.gz', gzipSync(NVD)],
  ['import feed kev --dry-run', 'kev.json', JSON.stringify(kevReply([kevEntry(1001)]), null, 1)],
  ['import ctfd --dry-run', 'export.zip', await packExport('spring', await ctfdTables('spring'))],
  ['restore --dry-run', 'backup.gz', await written((file) => writeBackupFile(file, BACKUP))],
  ['labs import', 'box.img', await written((file) => writeImage(file, IMAGE, new Map([[hashOf(STATE), STATE]])))],
];

const TURNS = Number(process.env.HOSTILE_TRIES ?? 6) * 10;

// No database is opened, so once is enough.
it.runIf(onPostgres()).each(FILES)('%s reads a damaged %s, or names the cause', async (command, name, whole) => {
  const [file, random] = [join(folder, name), seededRandom(`${process.env.PROPERTY_SEED} ${name}`)];
  const run = (bytes) =>
    writeFile(file, bytes).then(() => hisn([...command.split(' '), file, '--json'], { HISN_DATA_DIR: folder }));
  expect((await run(whole)).status).toBe(0);

  for (let turn = 0; turn < TURNS; turn++) {
    const { status, json } = await run(damaged(Buffer.from(whole), random));
    const errors = json.problems.filter(({ severity }) => severity === 'error');
    expect(status, `turn ${turn}`).toBe(errors.length > 0 ? 1 : 0);
    for (const error of errors)
      expect(error, `turn ${turn}`).toMatchObject({
        ...(command.startsWith('import') && { file }),
        message: expect.not.stringMatching(/undefined|call stack|is not a function|\n +at /),
      });
  }
});
