import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { useBuiltSite } from './site/built-site.ts';

const site = useBuiltSite();

async function choose(page, label, option) {
  await page.getByRole('button', { name: label }).last().click();
  await page.getByRole('option', { name: option }).first().click();
}

it('lets an admin write and schedule a daily challenge, and counts the learner who completes it', async () => {
  const { page, t } = await site.open({ as: await site.admin() });
  const fill = (key, text) => page.getByLabel(t('admin:form.in.en', { label: t(`gamification:${key}`) })).fill(text);
  const save = () => page.getByRole('button', { name: t('common:action.save') }).click();

  await page.goto('/admin/gamification/daily-challenges/new');
  await fill('title', 'The gate');
  await fill('description', 'One question.');
  await choose(page, t('gamification:category'), 'Decode');
  await choose(page, t('gamification:step.kind'), t('gamification:step.type.text_input'));
  await fill('step.heading', 'Say it');
  await fill('step.question', 'What opens the gate?');
  await page.getByLabel(t('gamification:step.answers')).fill('open, sesame\n');
  await fill('daily.explanation', 'It always has.');
  await save();
  await page.waitForURL('**/daily-challenges/the-gate');

  await page.goto('/admin/gamification/daily-challenges/schedule');
  await page.locator('[aria-current=date]').click();
  await page.getByRole('button', { name: t('gamification:schedule.add') }).click();
  await page
    .getByRole('group')
    .getByRole('button', { name: t('common:field.choose') })
    .click();
  await page.getByRole('option', { name: 'The gate' }).click();
  await save();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.locator('[aria-current=date]').getByText('The gate').waitFor();

  const learner = await site.learner();
  await learner.ok('POST /api/daily-challenges/{id}/submissions', { id: 'the-gate', answers: { 1: 'Open, Sesame' } });
  await page.goto('/admin/gamification/analytics?period=week');
  await page
    .getByRole('button', { name: t('analytics:refresh') })
    .and(page.locator(':not([aria-busy])'))
    .click();
  const figure = page.locator('p', { hasText: t('analytics:figure.dailyChallenges') }).locator('+ div');
  await expect.poll(() => figure.innerText(), { timeout: 20_000 }).toBe('1');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: t('admin:export.csv') }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^gamification_analytics_week_\d{4}-\d\d-\d\d\.csv$/);
  expect(await readFile(await download.path(), 'utf8')).toContain('figures,dailyChallenges,value,1');
});

it('lets an admin add an achievement in Arabic, and change the XP table twice running', async () => {
  const admin = await site.admin();
  const { page, t } = await site.open({ language: 'ar', as: admin });
  const fill = (key, text) => page.getByLabel(t('admin:form.in.ar', { label: t(`gamification:${key}`) })).fill(text);
  const save = () => page.getByRole('button', { name: t('admin:form.save') }).click();

  await page.goto('/admin/gamification/achievements/new');
  await fill('title', 'حارس البوّابة');
  await fill('description', 'حُلّ تحدّيًا.');
  await choose(page, t('gamification:category'), 'الإتقان');
  await save();
  await page.getByRole('heading', { name: t('gamification:achievements.edit') }).waitFor();
  expect((await admin.ok('GET /api/admin/achievements', { search: 'حارس البوابة' })).total).toBe(1);

  await page.goto('/admin/gamification/settings');
  for (const xp of [8, 9]) {
    await page.getByRole('textbox', { name: t('rewards:action.game-round') }).fill(String(xp));
    await Promise.all([page.waitForResponse((reply) => reply.request().method() === 'PUT'), save()]);
    await page.getByText(t('admin:form.unsaved')).waitFor({ state: 'hidden' });
    expect((await admin.ok('GET /api/admin/xp-table'))['game-round']).toBe(xp);
  }
});
