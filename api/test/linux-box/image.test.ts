import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, truncate, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, expect, it } from 'vitest';
import { hashOf, writeImage } from '@hisn/infrastructure/linux-box/image-file.ts';
import { makeClass } from '../classes/arrange.ts';
import { hisn, useSite } from '../site/test-site.ts';

const site = useSite();
const LAB = { labId: 'linux-permissions' };
const BASH = { name: 'bash', version: '5.2-2', source: 'https://sources.example.org/bash/5.2-2/' };
let admin, learner;

const inData = (...names) => join(site.dataDir, ...names);
const labs = (...args) => hisn(['labs', ...args, '--json'], site.environment);
const upload = (body) => admin.call('PUT /api/admin/linux-box/image', {}, { body });
const status = () => admin.ok('GET /api/admin/linux-box');

/** A well-formed image, with nothing in it to boot. */
async function smallImage({ state = 'state', chunk = Buffer.alloc(256 * 1024, 7), ...changes } = {}) {
  const packed = [gzipSync(state), gzipSync(chunk)];
  const [snapshot, first] = packed.map(hashOf);
  const disk = [first, ...Array(3071).fill(null)];
  const contents = { builtAt: '2027-01-01T00:00:00Z', recipe: snapshot, packages: [BASH], snapshot, disk, ...changes };
  await writeImage(inData('small.img'), contents, new Map(packed.map((bytes) => [hashOf(bytes), bytes])));
  return readFile(inData('small.img'));
}

beforeAll(async () => {
  admin = await site.account({ role: 'admin' });
  learner = await site.account({ tier: 'premium' });
});

it('says that the box is not installed, and how to get it', async () => {
  expect(await status()).toMatchObject({ image: null, build: null });
  expect((await learner.ok('GET /api/labs/{labId}', LAB)).installed).toBe(false);
  expect(await learner.refusal('POST /api/labs/{labId}/start', LAB)).toBe('lab-not-installed');
  expect(await learner.refusal('GET /api/linux-box')).toBe('lab-not-installed');
  for (const command of [
    ['export', inData('out.img')],
    ['run', 'id'],
  ]) {
    const { status, stderr } = await labs(...command);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Run "hisn labs build"')]);
  }
  const check = await hisn(['content', 'check', '--only', LAB.labId, '--json'], site.environment);
  expect([check.status, check.json.labs]).toEqual([0, [{ id: LAB.labId, engine: 'linux', solved: false }]]);
});

it('installs an upload, and serves its parts for browsers to keep', async () => {
  expect((await upload(await smallImage())).body.image).toMatchObject({ packages: 1 });
  const { snapshot } = await learner.ok('GET /api/linux-box');
  const part = await learner.call('GET /api/linux-box/parts/{part}', { part: snapshot });
  expect(gunzipSync(part.body).toString()).toBe('state');
  expect(part.headers.get('cache-control')).toBe('private, max-age=31536000, immutable');
  const unknown = await learner.call('GET /api/linux-box/parts/{part}', { part: '0'.repeat(64) });
  expect([unknown.status, unknown.headers.get('cache-control')]).toEqual([404, 'no-store']);
  expect((await learner.call('GET /api/linux-box/parts/{part}', { part: '../build.json' })).status).toBe(400);

  const list = `package\tversion\tsource\nbash\t5.2-2\t${BASH.source}\n`;
  expect(String(await site.guest().ok('GET /api/linux-box/packages'))).toBe(list);
  expect(await readFile(inData('linux-box', 'packages.tsv'), 'utf8')).toBe(list);
});

it('serves the image to a free learner only once their class has let them into a Linux lab', async () => {
  const { learners, assign } = await makeClass(site, 1);
  const [pupil] = learners;
  const part = { part: (await learner.ok('GET /api/linux-box')).snapshot };
  expect(await pupil.refusal('POST /api/labs/{labId}/start', LAB)).toBe('premium-required');
  expect(await pupil.refusal('GET /api/linux-box')).toBe('premium-required');
  expect(await pupil.refusal('GET /api/linux-box/parts/{part}', part)).toBe('premium-required');

  await assign('module', 'os-11');
  await pupil.ok('POST /api/labs/{labId}/start', { ...LAB, holder: 'module:os-11/lab' });
  expect((await pupil.ok('GET /api/linux-box')).snapshot).toBe(part.part);
  expect(gunzipSync(await pupil.ok('GET /api/linux-box/parts/{part}', part)).toString()).toBe('state');
});

it('opens Linux labs, as practice, to premium and not to free', async () => {
  expect((await learner.ok('POST /api/labs/{labId}/start', LAB)).lab).toMatchObject({
    installed: true,
    practice: true,
  });
  expect(await (await site.account()).refusal('POST /api/labs/{labId}/start', LAB)).toBe('premium-required');
});

it('refuses what is not a whole image, and keeps the one that it has', async () => {
  const good = await smallImage({ state: 'another' });
  const flipped = Buffer.from(good);
  flipped[good.length - 20] ^= 1;
  const cases = [
    ['not-a-box-image', Buffer.alloc(0)],
    ['not-a-box-image', gzipSync('an archive')],
    ['box-image-damaged', good.subarray(0, 17)],
    ['box-image-damaged', good.subarray(0, -1)],
    ['box-image-damaged', Buffer.concat([good, Buffer.from('more')])],
    ['box-image-damaged', flipped],
    ['box-image-damaged', await smallImage({ snapshot: '../../escaped' })],
    ['box-image-damaged', await smallImage({ packages: [{ ...BASH, name: '=1+1' }] })],
    ['box-image-damaged', await smallImage({ chunk: Buffer.alloc(20 * 2 ** 20) })],
    ['box-image-other-version', await smallImage({ format: 999 })],
  ];
  const before = await learner.ok('GET /api/linux-box');
  for (const [code, bytes] of cases) expect((await upload(bytes)).body.code).toBe(code);
  expect(await learner.ok('GET /api/linux-box')).toEqual(before);
  expect((await readdir(inData('linux-box'))).sort()).toEqual(['linux-box.img', 'lock', 'packages.tsv']);

  await truncate(inData('small.img'), 400 * 2 ** 20 + 1);
  expect((await labs('import', inData('small.img'))).stderr).toContain('at most 400 MB');
  expect((await labs('import', site.dataDir)).stderr).toContain('not an image');
});

it('imports beside a running server, and exports the same bytes', async () => {
  const image = await smallImage({ state: 'newer' });
  expect((await labs('import', inData('small.img'))).json).toMatchObject({ problems: [], packages: [BASH] });
  expect((await learner.ok('GET /api/linux-box')).snapshot).toBe(hashOf(gzipSync('newer')));
  expect((await labs('export', inData('out.img'))).status).toBe(0);
  expect(image.equals(await readFile(inData('out.img')))).toBe(true);
});

it('runs one build at a time, and notices one that was killed', async () => {
  const record = inData('linux-box', 'build.json');
  const build = { state: 'running', step: 'boot', percent: 40 };
  await writeFile(record, JSON.stringify(build));
  expect((await status()).build).toEqual(build);
  expect(() => site.ports.linuxBox.startBuild()).toThrow('already being built');
  await utimes(record, 0, 0);
  expect((await status()).build).toEqual({ state: 'interrupted' });
});

it.runIf(existsSync('/etc/debian_version'))('builds nothing from a mirror that Debian has not signed', async () => {
  const suite = inData('mirror', 'dists', 'bookworm');
  await mkdir(suite, { recursive: true });
  await writeFile(join(suite, 'Release'), 'Suite: bookworm\nComponents: main\nArchitectures: i386\n');
  await writeFile(inData('keys.gpg'), '');
  const mirror = { HISN_DEBIAN_MIRROR: `file:${inData('mirror')}`, HISN_DEBIAN_KEYRING: inData('keys.gpg') };
  const before = (await status()).image;

  const { status: exit, stderr } = await hisn(['labs', 'build'], { ...site.environment, ...mirror });
  expect([exit, stderr]).toEqual([1, expect.stringContaining('is not signed')]);
  expect(await status()).toMatchObject({ image: before, build: { state: 'failed' } });
});
