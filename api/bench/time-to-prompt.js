import { loadavg } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { findChromium } from '../../.scripts/find-chromium.js';
import { withBenchSite } from './site/filled-site.js';

const CACHED_RUNS = 5;
const PROMPT = () => document.querySelector('.xterm-rows')?.textContent.includes('$');

/** The milliseconds of the first start, and then of each with the files cached. */
async function timeStarts(browser, labId, ready) {
  const times = [];
  for (let run = 0; run <= CACHED_RUNS; run++) {
    const page = await browser.newPage();
    const started = page.waitForRequest(/\/start$/).then(() => performance.now());
    await page.goto(`/dashboard/virtual-lab/${labId}`);
    // After the first time, the lab starts by itself.
    if (run === 0) await page.getByRole('button', { name: 'Start Lab' }).click();
    await page.waitForFunction(ready, null, { timeout: 120_000, polling: 50 });
    times.push(Math.round(performance.now() - (await started)));
    await page.close();
  }
  return times;
}

/** Times a lab from its start request to a prompt, on a site of its own. `prepare` may add to that site's data folder. */
export const timeToPrompt = ({ labId, targetMs, prepare, ready = PROMPT }) =>
  withBenchSite({ embedded: true }, async ({ environment, origin, admin }) => {
    await prepare?.(environment.HISN_DATA_DIR);
    // With a profile, as a learner has: a private window's cache is too small for the snapshot.
    const browser = await chromium.launchPersistentContext(join(environment.HISN_DATA_DIR, 'profile'), {
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--disable-component-update', '--disable-gpu'],
      baseURL: origin,
      locale: 'en',
    });
    try {
      await browser.addCookies([...admin.cookies].map(([name, value]) => ({ name, value, url: origin })));
      const [first, ...cached] = await timeStarts(browser, labId, ready);
      const median = cached.toSorted((a, b) => a - b)[Math.floor(CACHED_RUNS / 2)];
      console.log(`${labId}: first start ${first} ms; cached ${cached.join(', ')} ms`);
      console.log(`Median ${median} ms, target ${targetMs} ms, load average ${loadavg()[0].toFixed(1)}`);
      if (median > targetMs) process.exitCode = 1;
    } finally {
      await browser.close();
    }
  });
