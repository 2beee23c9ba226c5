import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { useSite } from '../site/test-site.ts';
import { cve, kevEntry, kevReply, metric, nvdReply } from './feed-records.ts';

const KEY = 'key-of-this-test';
const calls = [];
const json = (body) => (response) => response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
const status = (code, headers) => (response) => response.writeHead(code, headers).end('<html>No</html>');

let published = [];

/** Gives two records a page, and refuses dates that are not a pair at most 120 days apart. */
function nvd(response, { searchParams: query }) {
  const [start, end] = ['StartDate', 'EndDate'].map((part) =>
    Date.parse(query.get(`pub${part}`) ?? query.get(`lastMod${part}`)),
  );
  const isAllowed = query.has('hasKev') || end - start <= 120 * 86_400_000;
  if (!isAllowed || query.get('resultsPerPage') > 2000) return status(404)(response);
  const [all, from] = [query.has('hasKev') ? [] : published, Number(query.get('startIndex'))];
  json(nvdReply(all.slice(from, from + 2), all.length))(response);
}

const answers = { nvd, kev: status(500), abuseipdb: status(500), otx: status(500) };
const sources = createServer((request, response) => {
  const url = new URL(request.url, origin());
  calls.push({ source: url.pathname.slice(1), url, headers: request.headers });
  answers[url.pathname.slice(1)](response, url);
});
const origin = () => `http://127.0.0.1:${sources.address().port}`;
const callsTo = (source) => calls.filter((call) => call.source === source);

const site = useSite(async () => {
  await once(sources.listen(0, '127.0.0.1'), 'listening');
  const urls = Object.keys(answers).map((source) => [`HISN_${source.toUpperCase()}_URL`, `${origin()}/${source}`]);
  return { HISN_FEEDS: 'on', HISN_NVD_PAUSE: '0', HISN_FEED_TIMEOUT: '3', ...Object.fromEntries(urls) };
});
afterAll(() => sources.close().closeAllConnections());

let reader, owner;
beforeAll(async () => {
  [reader, owner] = [await site.account({ tier: 'premium' }), await site.account({ role: 'super-admin' })];
});

async function later(time) {
  site.clock.advance(time);
  await Promise.all([site.signIn(reader), site.signIn(owner)]);
  await site.runJobs();
}
const feed = async (source) => (await owner.ok('GET /api/admin/feeds')).items.find((each) => each.source === source);
const found = async (query) =>
  (await reader.ok('GET /api/insights/vulnerabilities', query)).items.map(({ id }) => id.slice(-4));
const upload = (source, document) =>
  owner.ok('POST /api/admin/feeds/{source}/file', { source }, { body: JSON.stringify(document) });

describe('NVD and KEV', () => {
  it('shows nothing before a fetch, and says what would fill it', async () => {
    const overview = await site.guest().ok('GET /api/insights');
    expect(overview).toMatchObject({
      recent: [],
      exploited: { total: 0 },
      exploitedByMonth: [],
      vendors: [],
      latestExploited: [],
    });
    expect(overview.feeds.map(({ state, asOf }) => [state, asOf])).toEqual([
      ['polled', null],
      ['polled', null],
      ['needs-key', null],
      ['needs-key', null],
    ]);
  });

  it('reads every page, and joins the two sources', async () => {
    published = [
      cve(1001, {
        metrics: { cvssMetricV31: [metric('Primary', 9.8)] },
        descriptions: [{ lang: 'en', value: 'Injection of <script>alert(1)</script>\0, see https://example.org/a.' }],
        weaknesses: [{ description: [{ value: 'CWE-89' }, { value: 'NVD-CWE-Other' }] }],
        references: [{ url: 'https://example.org/fix', tags: ['Patch'] }],
      }),
      cve(1002, {
        metrics: { cvssMetricV2: [metric('Primary', 5)] },
        references: [{ url: 'https://example.org/fix', tags: ['Patch'] }],
        configurations: [
          { nodes: [{ cpeMatch: [{ vulnerable: true, criteria: 'cpe:2.3:a:falaj:water_meter:1:*' }] }] },
        ],
      }),
      cve(1003, { published: '2020-01-01T00:00:00.000', cisaExploitAdd: '2021-11-03' }),
      cve(1004, { vulnStatus: 'Rejected' }),
      cve(1005, { metrics: { cvssMetricV31: [metric('Primary', 9)] } }),
    ];
    answers.kev = json(
      kevReply([
        kevEntry(1001, { knownRansomwareCampaignUse: 'Known' }),
        kevEntry(2001, { dateAdded: '2026-10-01' }),
        kevEntry(2002),
      ]),
    );
    await site.runJobs();

    expect(callsTo('nvd').map(({ url }) => url.searchParams.get('startIndex'))).toEqual(['0', '2', '4', '0']);
    expect(callsTo('nvd')[0].url.searchParams.get('pubStartDate')).toBe('2027-01-31T08:00:00.000+00:00');
    expect(callsTo('abuseipdb')).toEqual([]);
    const overview = await site.guest().ok('GET /api/insights');
    expect(overview).toMatchObject({
      recent: [
        { severity: 'critical', count: 2 },
        { severity: 'medium', count: 1 },
      ],
      exploited: { total: 3, recent: 2, ransomware: 1 },
      vendors: [{ name: 'Example', count: 2, before: 1, trend: 'up' }],
    });
    expect(overview.exploitedByMonth.map(({ count }) => count)).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 2]);
  });

  it('searches, filters and sorts', async () => {
    expect(await found({})).toEqual(['2002', '1005', '1002', '1001', '2001', '1003']);
    expect(await found({ sort: 'score', limit: 3 })).toEqual(['1001', '1005', '1002']);
    expect(await found({ search: 'FALAJ water' })).toEqual(['1002']);
    expect(await found({ status: 'active' })).toEqual(['2002', '1001', '2001', '1003']);
    expect(await found({ status: 'patched' })).toEqual(['1002']);
    expect(await found({ status: 'active', severity: 'unknown', period: 'recent' })).toEqual(['2002']);
  });

  it('defangs a vulnerability’s links, and leads from its weakness to practice', async () => {
    const detail = await reader.ok('GET /api/insights/vulnerabilities/{id}', { id: 'cve-2027-1001' });
    expect(detail).toMatchObject({
      description: 'Injection of <script>alert(1)</script>, see hxxps://example[.]org/a.',
      status: 'active',
      weaknesses: ['CWE-89'],
      references: [{ url: 'hxxps://example[.]org/fix' }],
      exploitation: { vendor: 'Example', ransomware: true, dueOn: '2027-03-18' },
    });
    expect(detail.practice.map(({ id }) => id)).toContain('web-sql-injection');
    expect(detail.practice.map(({ id }) => id)).not.toContain('web-ssrf');
    expect(await reader.refusal('GET /api/insights/vulnerabilities/{id}', { id: 'CVE-2027-1004' })).toBe(
      'vulnerability-not-found',
    );
  });

  it('does not ask again early, even after a restart', async () => {
    calls.length = 0;
    await site.restart();
    await later({ minutes: 119 });
    expect(calls).toEqual([]);
  });

  it.each([
    ['throttled', status(403)],
    ['server-error', status(503)],
    ['unreadable', status(200)],
    ['unreadable', (response) => response.end()],
    ['unreadable', (response) => response.write('{"vulnerabilities":[{"cve":', () => response.destroy())],
    ['unreadable', json(nvdReply([], 5))],
    ['unreachable', (response) => response.destroy()],
    ['timed-out', () => undefined],
  ])('keeps its data when a source is %s (%#)', async (failure, answer) => {
    Object.assign(answers, { nvd: answer, kev: answer });
    await later({ minutes: 15 });
    expect(await feed('nvd')).toMatchObject({ failure, records: 4, asOf: '2027-03-02T08:00:00.000Z' });
    expect(await feed('kev')).toMatchObject({ failure, records: 3 });
  });

  it('catches up in ranges that NVD allows, drops what was rejected or unlisted, and takes an empty reply', async () => {
    published = [cve(1005, { vulnStatus: 'Rejected', lastModified: '2027-04-01T00:00:00.000' })];
    Object.assign(answers, { nvd, kev: json(kevReply([kevEntry(1001)])) });
    calls.length = 0;
    await later({ days: 130 });
    expect(callsTo('nvd').map(({ url }) => url.searchParams.get('lastModStartDate').slice(0, 10))).toEqual([
      '2027-03-02',
      '2027-06-30',
    ]);
    published = [];
    await later({ hours: 2 });
    expect([(await feed('nvd')).failure, await found({})]).toEqual([null, ['1002', '1001', '1003']]);
  });

  it('loads a file without undoing newer records, and nothing of one that is cut off', async () => {
    expect(await upload('nvd', nvdReply([cve(1005), cve(1006), cve(1006), { cve: {} }]))).toEqual({
      records: 3,
      rejected: 0,
      skipped: 1,
    });
    // Long enough for its start to be written before its end is read.
    const body = JSON.stringify(nvdReply(Array.from({ length: 1500 }, (_, n) => cve(2000 + n)))).slice(0, -30);
    expect(await owner.refusal('POST /api/admin/feeds/{source}/file', { source: 'nvd' }, { body })).toBe(
      'feed-cut-off',
    );
    expect(await found({})).toEqual(['1006', '1002', '1001', '1003']);
  });

  it('tells a watcher once of a new entry, and not of old ones', async () => {
    for (const term of ['falaj', ' Falaj ', 'falaj meter']) await reader.ok('POST /api/insights/watches', { term });
    expect(await reader.refusal('POST /api/insights/watches', { term: '!!' })).toBe('watch-without-words');
    const dateAdded = site.clock.now().toISOString().slice(0, 10);
    const falaj = { vendorProject: 'Falaj', product: 'Meter' };
    const catalogue = kevReply([
      kevEntry(3001, { ...falaj, dateAdded }),
      kevEntry(3002, falaj),
      kevEntry(3003, { dateAdded }),
    ]);
    await upload('kev', catalogue);
    await upload('kev', catalogue);

    const { items: told } = await reader.ok('GET /api/notifications');
    expect(told.filter(({ type }) => type === 'alert').map(({ message }) => message)).toEqual([
      'CISA has listed CVE-2027-3001, in Falaj Meter.',
    ]);
    const { items: watches } = await reader.ok('GET /api/insights/watches');
    expect(watches.map(({ term, matches }) => [term, matches])).toEqual([
      ['falaj', 2],
      ['falaj meter', 2],
    ]);
    expect(await owner.refusal('DELETE /api/insights/watches/{id}', watches[0])).toBe('not-found');
    await reader.ok('DELETE /api/insights/watches/{id}', { id: watches[0].id });
    expect((await reader.ok('GET /api/insights/watches')).total).toBe(1);
  });
});

describe('AbuseIPDB and OTX', () => {
  const address = (last, abuseConfidenceScore, countryCode) => ({
    ipAddress: `192.0.2.${last}`,
    abuseConfidenceScore,
    countryCode,
    lastReportedAt: '2027-03-01T00:00:00+00:00',
  });
  const pulse = (id, fields) => ({
    id,
    name: `Campaign ${id}`,
    tlp: 'white',
    tags: [],
    modified: '2027-03-01T00:00:00.123000',
    indicators: [],
    ...fields,
  });

  it('needs the terms accepted, and never shows or logs a key', async () => {
    expect(
      await owner.refusal('PUT /api/admin/feeds/{source}/key', { source: 'otx', key: KEY, acceptsTerms: false }),
    ).toBe('feed-terms-not-accepted');
    for (const source of ['otx', 'abuseipdb'])
      await owner.ok('PUT /api/admin/feeds/{source}/key', { source, key: KEY, acceptsTerms: true });
    const logged = await site.db.rows({ text: 'SELECT * FROM admin_log', values: [] });
    expect(JSON.stringify([await owner.ok('GET /api/admin/feeds'), logged])).not.toContain(KEY);
  });

  it('shows their reports defanged, by region, with trends', async () => {
    const ransom = {
      tags: ['Ransomware'],
      targeted_countries: ['Oman', 'United States of America'],
      indicators: [{ indicator: 'http://a.example.net/x' }],
    };
    answers.otx = (response, url) =>
      json(
        url.searchParams.has('page')
          ? { next: null, results: [pulse('b'), pulse('secret', { tlp: 'amber' })] }
          : { next: `${origin()}/otx?page=2`, results: [pulse('a', ransom)] },
      )(response);
    answers.abuseipdb = json({ data: [address(1, 100, 'OM'), address(2, 85, 'AE'), address(3, 79, 'DE')] });
    await later({ minutes: 1 });
    answers.abuseipdb = json({ data: [address(1, 95, 'OM'), address(4, 80, 'AE')] });
    await later({ hours: 6 });

    expect([callsTo('abuseipdb')[0].headers.key, callsTo('otx')[1].headers['x-otx-api-key']]).toEqual([KEY, KEY]);
    const { threats, regions } = await reader.ok('GET /api/insights/threats');
    expect(threats.map(({ name, severity, trend, indicators }) => [name, severity, trend, ...indicators])).toEqual([
      ['Campaign a', 'critical', 'neutral', 'hxxp://a[.]example[.]net/x'],
      ['192[.]0[.]2[.]1', 'critical', 'down'],
      ['192[.]0[.]2[.]4', 'high', null],
      ['Campaign b', 'low', 'neutral'],
    ]);
    expect(regions.filter(({ reports }) => reports > 0)).toEqual([
      { region: 'middle-east', reports: 3, threatLevel: 'critical' },
      { region: 'north-america', reports: 1, threatLevel: 'medium' },
    ]);
  });

  it('waits as long as it is told to, and sends the key to no other origin', async () => {
    answers.abuseipdb = status(429, { 'retry-after': '36000' });
    answers.otx = json({ next: `${origin().replace('127.0.0.1', 'localhost')}/otx?page=2`, results: [] });
    calls.length = 0;
    await later({ hours: 6 });
    expect(callsTo('otx')).toHaveLength(1);
    await later({ hours: 9 });
    expect(callsTo('abuseipdb')).toHaveLength(1);
    expect([await feed('abuseipdb'), await feed('otx')]).toMatchObject([
      { failure: 'throttled', records: 2 },
      { failure: 'unreadable', records: 2 },
    ]);
  });

  it('forgets a source’s data with its key', async () => {
    await owner.ok('DELETE /api/admin/feeds/{source}/key', { source: 'otx' });
    expect(await feed('otx')).toMatchObject({ state: 'needs-key', records: 0, asOf: null });
  });
});
