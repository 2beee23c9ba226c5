import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { BuiltSite, PASSWORD } from './site/built-site.ts';
import { finishIntroModule } from './site/intro-module.ts';
import { keyboardOf } from './site/keyboard.ts';

const CHALLENGE = `name: Harbour Gate
category: Forensics
description: The gate's log knows the word.
value: 100
flags: ["flag{open sesame}"]
files: [gate.log]
hints: [{ content: Read the last line., cost: 10 }]
state: hidden
`;

async function importAndStart() {
  const site = new BuiltSite({ HISN_ADMIN_EMAIL: '', HISN_ADMIN_PASSWORD: '' }, { embedded: true });
  await site.create();
  onTestFinished(() => site.destroy());
  const folder = join(site.dataDir, 'ctf', 'harbour-gate');
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'challenge.yml'), CHALLENGE);
  await writeFile(join(folder, 'gate.log'), '06:00 closed\n06:05 flag{open sesame}\n');
  expect(await site.cli('import', 'ctfcli', join(site.dataDir, 'ctf'))).toMatchObject({ status: 0 });
  await site.start();
  return site;
}

async function openAsNewcomer(site, language, width) {
  const { page, t } = await site.open({ language, width });
  const [main, keys] = [page.getByRole('main'), keyboardOf(page)];
  const press = (key, within = main) => keys.press(within.getByRole('button', { name: t(key) }).first());
  const fillIn = async (fields) => {
    for (const [name, text] of Object.entries(fields)) await keys.type(main.locator(`[name=${name}]`), text);
  };
  return { page, t, main, keys, press, fillIn };
}

async function setUpAndPublish(site, language) {
  const { page, t, main, keys, press, fillIn } = await openAsNewcomer(site, language, 1440);
  await expect.poll(() => site.server.output.stdout).toContain('/setup?token=');
  await page.goto(site.server.output.stdout.match(/\S+\/setup\?token=\S+/)[0]);
  await fillIn({ email: 'head@example.org', password: PASSWORD });
  await keys.choose(main.locator('label', { hasText: t('accounts:setUp.subscriptionsAdvice') }));
  await press('accounts:setUp.submit');
  await page.waitForURL(/\/admin/);

  await page.goto('/admin/content/challenges?status=draft');
  await press('authoring:list.publish', main.getByRole('row', { name: 'Harbour Gate' }));
  await main.getByText(t('admin:list.noMatches')).waitFor();
  await page.close();
}

it.each([
  ['en', 1440],
  ['ar', 390],
])('goes from an import to the leaderboard by keyboard alone, in %s', async (language, width) => {
  const site = await importAndStart();
  await setUpAndPublish(site, language);
  const { page, t, main, keys, press, fillIn } = await openAsNewcomer(site, language, width);
  const account = { email: 'maryam@example.org', password: PASSWORD };

  await page.goto('/signup');
  await fillIn({ fullName: 'مريم البلوشي', ...account });
  await keys.press(main.getByRole('checkbox'), 'Space');
  await press('accounts:signUp.submit');
  await main.getByText(t('accounts:outbox.title')).waitFor();
  await page.goto((await site.mailTo(account.email)).link);
  await keys.press(main.getByRole('link', { name: t('accounts:login.submit') }));
  await fillIn(account);
  await press('accounts:login.submit');
  await page.waitForURL('**/dashboard');

  await page.goto('/learn/intro-to-cybersecurity');
  await finishIntroModule(page, t, language);

  await page.goto('/dashboard/challenges?search=harbour+gate');
  await keys.press(main.getByRole('link', { name: 'Harbour Gate' }));
  await press('challenges:gate.start');
  await press('challenges:hints.open');
  await press('challenges:pay', page.getByRole('alertdialog'));
  await main.getByText('Read the last line.').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    keys.press(main.locator('a[download], a[href*="/files/"]').first()),
  ]);
  const [flag] = (await readFile(await download.path(), 'utf8')).match(/flag\{.*\}/);

  const answer = main.getByRole('textbox', { name: t('challenges:answer.label') });
  await keys.type(answer, 'flag{open barley}');
  await page.keyboard.press('Enter');
  await main.getByText(t('challenges:answer.wrong')).waitFor();
  await keys.type(answer, ` \u200f${flag} `);
  await page.keyboard.press('Enter');
  await main.getByRole('heading', { name: t('challenges:done.congratulations') }).waitFor();

  async function expectStanding() {
    const { xp, level, points, coins } = await (await page.request.get('/api/me')).json();
    expect({ xp, level, points, coins }).toEqual({ xp: 270, level: 3, points: 150, coins: 155 });
    await page.goto('/dashboard');
    await page.getByRole('banner').getByText('155', { exact: true }).waitFor();
    await main.getByText(t('rewards:outOf', { value: 270, target: t('common:xp', { count: 450 }) })).waitFor();
    await main.getByText(t('rewards:toNextLevel', { level: 4 })).waitFor();
    await page.goto('/dashboard/leaderboards');
    await main.getByText(t('leaderboards:rank', { rank: 1 }), { exact: true }).waitFor();
  }
  await expectStanding();

  await page.goto('about:blank');
  await site.restart();
  await expectStanding();
  await site.closePages();
  await site.server.stop();
  expect(await site.cli('audit')).toMatchObject({ status: 0 });
});
