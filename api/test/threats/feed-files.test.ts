import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import { hisn } from '../site/test-site.ts';
import { cve, kevEntry, kevReply, metric, nvdReply } from './feed-records.ts';

const SAMPLES = join(import.meta.dirname, '../../../../shared/samples/feeds');
const folder = await mkdtemp(join(tmpdir(), 'hisn-feeds-'));
afterAll(() => rm(folder, { recursive: true }));

const dryRun = (source, file) => hisn(['import', 'feed', source, file, '--dry-run', '--json']);

async function read(source, bytes) {
  await writeFile(join(folder, 'feed.json'), bytes);
  return dryRun(source, join(folder, 'feed.json'));
}

const FEED = nvdReply([
  cve(1001, {
    metrics: {
      cvssMetricV2: [metric('Primary', 10)],
      cvssMetricV31: [metric('Secondary', 9.1), metric('Primary', 6.5)],
    },
  }),
  cve(1002, {
    metrics: {
      ssvcV203: [{ source: 'a' }],
      cvssMetricV31: [metric('Primary', 4)],
      cvssMetricV40: [metric('Secondary', 9)],
    },
  }),
  cve(1003),
  cve(1004, { vulnStatus: 'Rejected' }),
]);
const TEXT = JSON.stringify(FEED, null, 2);

it.each([
  ['as it was sent', JSON.stringify(FEED)],
  ['with a byte-order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['in a Windows code page', Buffer.from(TEXT.replaceAll('’', "'"), 'latin1')],
  ['gzipped', gzipSync(TEXT)],
  ['with records that straddle the reader’s chunks', TEXT.replaceAll('Un fallo.', '\\"}]'.repeat(70_001))],
])('reads an NVD file %s', async (_, bytes) => {
  expect((await read('nvd', bytes)).json).toEqual({
    problems: [],
    vulnerabilities: [
      { id: 'CVE-2027-1001', score: 6.5, severity: 'medium' },
      { id: 'CVE-2027-1002', score: 9, severity: 'critical' },
      { id: 'CVE-2027-1003', score: null, severity: 'unknown' },
    ],
  });
});

it.each([
  ['cut off', TEXT.slice(0, -40), /ends in the middle, at line \d+/],
  ['cut off inside its gzip', gzipSync(TEXT).subarray(0, 200), /gzip file is cut off/],
  ['damaged', TEXT.replace('"Analyzed",', '"Analyzed"'), /damaged near line 5/],
  ['dated in another way', TEXT.replaceAll('2027-02-20T', '20/02/2027 '), /from line 5 on, have no dates like/],
  ['a web page', '<html>Forbidden</html>', /not JSON/],
  ['empty', '', /not JSON/],
  ['the other feed', JSON.stringify(kevReply([kevEntry(1001)])), /not a feed from NVD/],
])('refuses a file that is %s, and says why', async (_, bytes, cause) => {
  const { status, json } = await read('nvd', bytes);
  expect([status, json.vulnerabilities]).toEqual([1, []]);
  expect(json.problems).toMatchObject([{ severity: 'error', message: expect.stringMatching(cause) }]);
});

it('skips a record that lacks what it needs, by line', async () => {
  const { status, json } = await read(
    'kev',
    JSON.stringify(kevReply([kevEntry(1001, { dateAdded: 'soon' }), kevEntry(1002)]), null, 2),
  );
  expect([status, json.vulnerabilities]).toEqual([0, [{ id: 'CVE-2027-1002', score: null, severity: 'unknown' }]]);
  expect(json.problems).toMatchObject([
    { severity: 'warning', line: 5, message: expect.stringContaining('dateAdded') },
  ]);
});

it('calls another source a wrong usage', async () => {
  expect((await hisn(['import', 'feed', 'otx', 'a.json'])).status).toBe(2);
});

it.for([
  ['nvd', 'nvd-cves-2023.json', 38],
  ['nvd', 'nvd-cves-legacy.json', 17],
  ['nvd', 'nvd-cves-ssvc-2026.json', 1, { id: 'CVE-2021-44228', score: 10, severity: 'critical' }],
  ['nvd', 'nvd-cves-v40.json', 1, { id: 'CVE-2024-4819', score: 5.3, severity: 'medium' }],
  ['kev', 'cisa-kev.json', 141],
])('reads the %s sample %s', async ([source, file, count, first = {}], { skip }) => {
  skip(!existsSync(SAMPLES), 'The samples are not beside this checkout.');
  const { json } = await dryRun(source, join(SAMPLES, file));
  expect([json.problems, json.vulnerabilities.length]).toEqual([[], count]);
  expect(json.vulnerabilities[0]).toMatchObject(first);
});
