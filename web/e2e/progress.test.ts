import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { INTERESTS } from '@hisn/domain';
import { useBuiltSite } from './site/built-site.ts';
import { keyboardOf } from './site/keyboard.ts';
import { MODULE, PATH, RIGHT, publishSmallCurriculum } from './site/small-curriculum.ts';

const site = useBuiltSite(
  async () => {
    await publishSmallCurriculum(site.dataDir);
    return { HISN_ACCESS: 'open' };
  },
  { embedded: true },
);

it.each([
  ['en', 1440, 'Zoë O’Neil'],
  ['ar', 390, 'مريم البلوشي'],
])('takes a learner from placement to a certificate, in %s at %i px', async (language, width, fullName) => {
  const { page, t } = await site.open({ language, width, as: await site.learner({ fullName }) });
  const [main, keys] = [page.getByRole('main'), keyboardOf(page)];
  const button = (key, within = main) => within.getByRole('button', { name: t(key), exact: true });
  const follow = (name) => keys.press(main.getByRole('link', { name }));
  const right = main.locator('label', { hasText: RIGHT[language] });
  const onQuestion = (number, total) => main.getByText(t('questions:number', { number, total })).waitFor();

  await page.goto('/dashboard');
  await follow(t('dashboard:first.placement.title'));
  await keys.choose(main.locator('label', { hasText: INTERESTS['operating-systems'][language] }));
  await keys.press(button('assessments:start.begin'));
  for (const number of [1, 2]) {
    await onQuestion(number, 3);
    await keys.choose(right);
    await keys.press(button('common:action.next'));
  }
  await onQuestion(3, 3);
  await keys.press(button('assessments:dontKnow'));
  await main.getByText(t('assessments:result.score', { correct: 2, total: 3 })).waitFor();

  await follow(t('assessments:result.next'));
  await follow(MODULE[language]);
  await keys.choose(right);
  await keys.press(button('learning:quiz.submit'));
  await main.getByText(t('learning:quiz.band.perfect')).waitFor();
  await keys.press(button('learning:lesson.complete'));

  await follow(t('dashboard:review.start'));
  await keys.choose(right);
  await keys.press(button('review:check'));
  await main.getByText(t('questions:correct'), { exact: true }).waitFor();
  await keys.press(button('common:action.next'));
  await main.getByText(t('review:done')).waitFor();

  await page.goto('/dashboard/certifications');
  await follow(t('certificates:toExam'));
  await keys.press(button('assessments:start.begin'));
  for (const number of [1, 2, 3]) {
    await onQuestion(number, 3);
    await keys.choose(right);
    if (number < 3) await keys.press(button('common:action.next'));
  }
  await main.getByText(t('assessments:exam.saved')).waitFor();
  await page.reload();
  await main.getByText(t('assessments:exam.answered', { done: 3, total: 3 })).waitFor();
  expect(await main.getByRole('timer').textContent()).toMatch(/^0[34]:\d\d$/);
  await keys.press(button('assessments:exam.handIn'));
  await keys.press(button('assessments:exam.handIn', page.getByRole('alertdialog').or(page.getByRole('dialog'))));

  await follow(t('assessments:result.certificate'));
  const [download] = await Promise.all([page.waitForEvent('download'), follow(t(`certificates:pdf.${language}`))]);
  expect(await readFile(await download.path(), 'latin1')).toContain(`(${page.url()})`);

  const employer = (await site.open({ language, width })).page;
  await employer.goto(page.url());
  await employer.getByText(t('certificates:valid')).waitFor();
  const shown = await employer.getByRole('main').textContent();
  for (const text of [fullName, PATH[language], MODULE[language]]) expect(shown).toContain(text);
});

it('reports time only while a page of study is visible and in use', async () => {
  const { page, t } = await site.open({ as: await site.learner() });
  await page.clock.install();
  await page.goto('/dashboard/review');
  await page.getByText(t('review:empty')).waitFor();
  await page.getByRole('button', { name: t('shell:title.notifications') }).waitFor();
  await page.evaluate(() => {
    const send = window.fetch;
    window.fetch = (path, request) => {
      if (path === '/api/study-time') window.reported += JSON.parse(request.body).seconds;
      return send(path, request);
    };
  });
  async function reportedIn(seconds) {
    await page.evaluate(() => (window.reported = 0));
    await page.clock.runFor(seconds * 1000);
    return page.evaluate(() => window.reported);
  }

  await reportedIn(65);
  expect(await reportedIn(60)).toBe(0);
  await page.keyboard.press('Shift');
  expect(Math.abs((await reportedIn(90)) - 60)).toBeLessThanOrEqual(2);
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await page.keyboard.press('Shift');
  expect(await reportedIn(65)).toBe(0);
});
