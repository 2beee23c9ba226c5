// Loads the built app's landing page on a throttled phone, with an empty cache. Run `npm run build` first.
import { withBuiltSite } from '../../.scripts/with-built-site.js';

const RUNS = Number(process.argv[2] ?? 5);
/** Lighthouse's slow 4G, with its round trip added to each request. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_638_400 / 8, uploadThroughput: 750_000 / 8 };
const PHONE = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75, isMobile: true, hasTouch: true };

/** Runs in the page, before its own scripts. */
function watch() {
  const seen = (window.seen = { shift: 0 });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe('paint', ({ startTime }) => (seen.firstPaint ??= startTime));
  observe('largest-contentful-paint', ({ startTime }) => (seen.largestPaint = startTime));
  observe('layout-shift', ({ value }) => (seen.shift += value));
  new MutationObserver(() => document.querySelector('main h1') && (seen.appDrawn ??= performance.now())).observe(
    document,
    { childList: true, subtree: true },
  );
}

async function load(browser, origin, locale) {
  const page = await browser.newPage({ ...PHONE, locale });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(watch);
  await page.goto(origin, { waitUntil: 'networkidle' });
  await page.locator('main a[href^="/learn/paths/"]').first().waitFor();
  await page.waitForTimeout(500);
  const figures = await page.evaluate(() => ({
    ...window.seen,
    script: performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, file) => sum + file.encodedBodySize, 0),
  }));
  await page.close();
  return figures;
}

await withBuiltSite(async ({ browser, origin }) => {
  const table = {};
  for (const locale of ['en', 'ar']) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await load(browser, origin, locale));
    const summary = (name, unit, digits) => {
      const sorted = runs.map((run) => run[name] / unit).sort((a, b) => a - b);
      return `${sorted[Math.floor(RUNS / 2)].toFixed(digits)} (worst ${sorted.at(-1).toFixed(digits)})`;
    };
    table[locale] = {
      'first paint, s': summary('firstPaint', 1000, 2),
      'largest paint, s': summary('largestPaint', 1000, 2),
      'layout shift': summary('shift', 1, 3),
      'app drawn, s': summary('appDrawn', 1000, 2),
      'script sent, kB': summary('script', 1000, 0),
    };
  }
  console.table(table);
});
