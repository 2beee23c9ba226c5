// `hisn import feed` on 100,000 generated NVD records, on each database. The targets are 30 s and 1 GB.
// Usage: node api/bench/feed-import.js [RECORDS], on Linux, after `npm run build`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { withBenchSite } from './site/filled-site.js';

const TARGET = { seconds: 30, megabytes: 1024 };
const RECORDS = Number(process.argv[2] ?? 100_000);
const FACTORS = [
  'attackVector',
  'attackComplexity',
  'privilegesRequired',
  'userInteraction',
  'scope',
  'confidentialityImpact',
  'integrityImpact',
  'availabilityImpact',
];

/** About 3 kB, as real records are on average. */
function record(n) {
  const value =
    `Product ${n % 977} before ${n % 31}.${n % 7} does not check a length in its request parser, which lets a remote attacker write past a buffer. `.repeat(
      3,
    );
  const cvssData = {
    version: '3.1',
    vectorString: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
    baseScore: (n % 100) / 10,
    ...Object.fromEntries(FACTORS.map((factor) => [factor, 'NONE'])),
  };
  const cpeMatch = [1, 2, 3, 4, 5].map((version) => ({
    vulnerable: true,
    criteria: `cpe:2.3:a:vendor${n % 389}:product_${n % 977}:${version}:*:*:*:*:*:*:*`,
    matchCriteriaId: crypto.randomUUID(),
  }));
  const cve = {
    id: `CVE-2099-${10_000 + n}`,
    published: new Date(Date.UTC(2020, 0, 1, 0, n * 30)).toISOString().slice(0, -1),
    lastModified: '2026-01-01T00:00:00.000',
    vulnStatus: 'Analyzed',
    descriptions: ['en', 'es'].map((lang) => ({ lang, value })),
    metrics: { cvssMetricV31: ['Primary', 'Secondary'].map((type) => ({ source: 'cna@example.org', type, cvssData })) },
    weaknesses: [{ description: [{ lang: 'en', value: `CWE-${n % 900}` }] }],
    configurations: [{ nodes: [{ operator: 'OR', cpeMatch }] }],
    references: [1, 2, 3, 4].map((page) => ({
      url: `https://example.org/advisories/${n}/${page}`,
      source: 'cna@example.org',
      tags: ['Vendor Advisory'],
    })),
  };
  return JSON.stringify({ cve });
}

function* feed() {
  yield `{"totalResults":${RECORDS},"vulnerabilities":[`;
  for (let n = 0; n < RECORDS; n++) yield `${n > 0 ? ',' : ''}${record(n)}`;
  yield ']}';
}

function peakMegabytes(pid) {
  try {
    return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
  } catch {
    return 0;
  }
}

for (const embedded of [false, true]) {
  await withBenchSite({ embedded }, async (site) => {
    await site.server.stop();
    const file = join(site.environment.HISN_DATA_DIR, 'feed.json');
    await pipeline(feed(), createWriteStream(file));

    const began = performance.now();
    const args = [join(import.meta.dirname, '../bin/hisn.js'), 'import', 'feed', 'nvd', file];
    const child = spawn(process.execPath, args, { env: site.environment, stdio: 'inherit' });
    let peak = 0;
    const watch = setInterval(() => (peak = Math.max(peak, peakMegabytes(child.pid))), 50);
    const [status] = await once(child, 'exit');
    clearInterval(watch);
    if (status !== 0) throw new Error('The import failed.');
    const seconds = (performance.now() - began) / 1000;
    console.log(
      `${embedded ? 'Embedded' : 'PostgreSQL'}: ${Math.round(statSync(file).size / 2 ** 20)} MB in ${seconds.toFixed(1)} s, with ${Math.round(peak)} MB at the peak.`,
    );
    if (seconds > TARGET.seconds || peak > TARGET.megabytes) process.exitCode = 1;
  });
}
