import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { useBuiltSite } from './site/built-site.ts';

const site = useBuiltSite();
const DIST = join(import.meta.dirname, '../../dist');

async function fetchPage(path, headers) {
  const response = await fetch(site.origin + path, { headers });
  return { status: response.status, html: await response.text() };
}

it.each(['en', 'ar'])('loads at most 200 kB of gzipped script on the landing page, in %s', async (language) => {
  const { page, t } = await site.open({ language });
  const scripts = new Set();
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(new URL(request.url()).pathname));
  await page.goto('/', { waitUntil: 'networkidle' });
  await page.getByRole('heading', { name: t('landing:paths.title') }).waitFor();

  const texts = [...scripts].map((path) => readFileSync(join(DIST, 'web', path), 'utf8'));
  const bytes = texts.reduce((sum, text) => sum + gzipSync(text).length, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes, [...scripts].join('\n')).toBeLessThanOrEqual(200_000);
  const otherLanguage = language === 'en' ? 'البوّابة مفتوحة' : 'The gate is open';
  for (const absent of [otherLanguage, 'recharts-', 'xterm-', 'react-aria-Modal', 'GET /api/notifications'])
    expect(
      texts.some((text) => text.includes(absent)),
      absent,
    ).toBe(false);
});

/** What stands where at the top of the landing page: as the server sent it, and once the app has drawn it. */
async function topBeforeAndAfterScripts(options) {
  const { page } = await site.open(options);
  const read = () =>
    page.locator('header a, header img, h1, h1 + p').evaluateAll(async (elements) => {
      await document.fonts.ready;
      return elements.map((each) => [each.textContent, each.href ?? each.src, each.getBoundingClientRect().toJSON()]);
    });
  await page.route('**/assets/index-*.js', (route) => route.fulfill({ contentType: 'text/javascript' }), { times: 1 });
  await page.goto('/');
  expect(await page.getByRole('main').count()).toBe(0);
  const before = await read();
  await page.reload();
  await page.locator('main h1').waitFor();
  return { before, after: await read() };
}

it.each([
  { language: 'en', width: 1440 },
  { language: 'ar', width: 800 },
])('sends the top of the landing page as the app will draw it, in $language at $width px', async (options) => {
  const { before, after } = await topBeforeAndAfterScripts(options);
  expect(before.map(([, address]) => address)).toContain(`${site.origin}/pricing`);
  expect(before).toEqual(after);
});

it('sends it with the site’s own name and logo, and without prices where nothing is sold', async () => {
  const admin = await site.admin();
  const name = '<b>$& SITE_LOGO';
  const body = readFileSync(join(DIST, 'web/icon-192.png'));
  const { logoUrl } = await admin.ok('PUT /api/admin/settings/logo', {}, { body });
  await admin.ok('PATCH /api/admin/settings', { name: { en: name, ar: 'حصن' }, accessMode: 'open' });
  onTestFinished(async () => {
    await admin.ok('DELETE /api/admin/settings/logo');
    await admin.ok('PATCH /api/admin/settings', { name: { en: 'Hisn', ar: 'حصن' }, accessMode: 'subscriptions' });
  });

  const { before, after } = await topBeforeAndAfterScripts();
  const [[brand], [, logo]] = before;
  expect([brand, logo]).toEqual([name, site.origin + logoUrl]);
  expect(before.map(([, address]) => address)).not.toContain(`${site.origin}/pricing`);
  expect(before).toEqual(after);
});

it.skipIf(!existsSync(join(DIST, 'built')))(
  'serves assets compressed, to be kept for good (needs the full build)',
  async () => {
    const [script] = (await fetchPage('/')).html.match(/\/assets\/index-[\w-]+\.js/);
    const { headers } = await fetch(site.origin + script, { headers: { 'accept-encoding': 'br' } });
    expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
      'br',
      'public, max-age=31536000, immutable',
    ]);
    const missing = await fetch(`${site.origin}/assets/gone.js`);
    expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, null]);
  },
);

it('sends a public page with its language, title, description, canonical and social tags', async () => {
  const { html } = await fetchPage('/about?utm=1', { 'accept-language': 'ar' });
  expect(html).toContain('<html lang="ar" dir="rtl">');
  expect(html).toContain('<title>من نحن · حصن</title>');
  expect(html).toContain('<meta name="description" content="لماذا نعلّم');
  expect(html).toContain(`<link rel="canonical" href="${site.origin}/about">`);
  const [, image] = html.match(/"og:image" content="(.+?)"/);
  expect((await fetch(image)).headers.get('content-type')).toBe('image/jpeg');
  expect((await fetchPage('/?lang=en', { cookie: 'hisn-language=ar' })).html).toContain('Hold the fort.');
  expect((await fetchPage('/', { cookie: 'hisn-language=ar' })).html).toContain('واحمِ الحصن.');
  expect((await fetchPage('/dashboard')).html).toContain('content="noindex"');
});

it('keeps an author’s text as text in the tags, and leaves locked and draft titles out', async () => {
  const admin = await site.admin();
  const common = {
    description: 'Text.',
    category: 'Forensics',
    difficulty: 'easy',
    points: 10,
    flags: [{ content: 'x' }],
  };
  const pageOf = async (fields) =>
    fetchPage(`/challenges/${(await admin.ok('POST /api/admin/challenges', { ...common, ...fields })).id}`);
  const { html } = await pageOf({ title: '</title>"<b>$&', published: true });
  expect(html).toContain('<title>&lt;/title&gt;&quot;&lt;b&gt;$&amp; · Hisn</title>');
  expect(html).not.toContain('<b>');
  expect(await pageOf({ title: 'Inner Keep', published: true, tier: 'business' })).toEqual({
    status: 200,
    html: expect.not.stringContaining('Inner Keep'),
  });
  expect(await pageOf({ title: 'Not Yet' })).toEqual({ status: 404, html: expect.not.stringContaining('Not Yet') });
});

it('answers 404 for an unknown address, and 200 for everything in the sitemap', async () => {
  const statuses = (paths) => Promise.all(paths.map(async (path) => (await fetchPage(path)).status));
  expect(await statuses(['/no-such-page', '/about/more', '/blog/nothing', '/pages.json'])).toEqual([
    404, 404, 404, 404,
  ]);
  expect(await statuses(['/about/', '/simplified-dashboard', '/enhanced-dashboard/a/b'])).toEqual([200, 200, 200]);

  const listed = [...(await fetchPage('/sitemap.xml')).html.matchAll(/<loc>http:\/\/[^/]+(.+?)<\/loc>/g)].map(
    ([, path]) => path,
  );
  expect(listed).toEqual(
    expect.arrayContaining(['/?lang=en', '/blog/your-first-ctf?lang=ar', '/learn/preview/os-concepts?lang=en']),
  );
  expect(listed.filter((path) => /^\/(admin|dashboard|reset-password)/.test(path))).toEqual([]);
  expect(new Set(await statuses(listed))).toEqual(new Set([200]));
});

it('lets a visitor try the warm-up, search, subscribe and write to the admins, in Arabic on a phone', async () => {
  const { page, t } = await site.open({ language: 'ar', width: 390 });
  const press = (key) => page.getByRole('button', { name: t(key), exact: true }).click();
  await page.goto('/');
  await page.getByRole('button', { name: /Accepted backup/ }).click();
  await page.getByText(t('landing:warmUp.verdict.found')).waitFor();
  await page.keyboard.press('Alt+p');
  await page
    .getByRole('complementary', { name: t('vitals:title') })
    .getByText(/ملّي ثانية/)
    .first()
    .waitFor();
  await page.keyboard.press('Alt+p');

  await press('shell:search');
  await page.getByRole('searchbox').fill('مسابقه التقاط');
  await page.getByRole('option', { name: /مسابقتك الأولى/ }).click();
  await page.waitForURL('**/blog/your-first-ctf');

  await page.getByLabel(t('shell:newsletter.label')).fill('maryam@example.org');
  await press('shell:newsletter.subscribe');
  await page.goto((await site.mailTo('maryam@example.org')).link);
  await press('newsletter:confirm.action');
  await page.getByText(t('newsletter:confirm.done')).waitFor();

  await page.goto('/contact?topic=privacy');
  await page.locator('[name=name]').fill('مريم البلوشي');
  await page.locator('[name=email]').fill('maryam@example.org');
  await page.locator('[name=message]').fill('<img src=x onerror=alert(1)> مرحبًا');
  await press('contact:send');
  await page.getByText(t('contact:sent.title')).waitFor();

  const admin = await site.open({ as: await site.admin() });
  await admin.page.goto('/admin/contact-messages');
  await admin.page
    .getByRole('main')
    .getByRole('button', { name: admin.t('contact:admin.read') })
    .click();
  await admin.page
    .getByRole('dialog', { name: admin.t('contact:topics.privacy') })
    .getByText('<img src=x onerror=alert(1)>')
    .waitFor();
  await admin.page.goto('/admin/newsletter');
  await admin.page.getByRole('button', { name: admin.t('newsletter:mailing.write') }).click();
  await admin.page.locator('[name="subject.en"]').fill('News');
  await admin.page.locator('[name="body.en"]').fill('Hello.');
  await admin.page.getByText(admin.t('newsletter:mailing.test')).click();
  await admin.page.getByRole('button', { name: admin.t('newsletter:mailing.send'), exact: true }).click();

  await page.goto((await site.mailTo('maryam@example.org', 2)).link);
  await press('newsletter:unsubscribe.action');
  await page.getByText(t('newsletter:unsubscribe.done')).waitFor();
});
