import { expect, it } from 'vitest';
import { useBuiltSite } from './site/built-site.ts';

const site = useBuiltSite();

async function publishChallenge(points) {
  const admin = await site.admin();
  const { id } = await admin.ok('POST /api/admin/challenges', {
    title: `Worth ${points}`,
    description: 'The flag is on the gate.',
    category: 'Forensics',
    difficulty: 'easy',
    tier: 'free',
    points,
    published: true,
    flags: [{ type: 'static', content: 'hisn{gate}' }],
  });
  return (learner) => learner.ok('POST /api/challenges/{id}/attempts', { id, answer: 'hisn{gate}' });
}

/** A hidden tab drops its live stream. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

it.each([
  ['en', 1000],
  ['ar', 2000],
])('moves an open leaderboard when another learner solves, in %s', async (language, points) => {
  const solve = await publishChallenge(points);
  const [watcher, solver] = [await site.learner(), await site.learner()];
  const { page, t } = await site.open({ language, as: watcher });
  const streaming = page.waitForResponse('**/api/live');
  await page.goto('/dashboard/leaderboards');
  await page.getByText(t('leaderboards:notRanked')).waitFor();
  await streaming;
  // The part that announces rewards loads after the page.
  await page.locator('body > div[aria-live][data-react-aria-top-layer]').waitFor({ state: 'attached' });

  const rows = page.getByRole('list', { name: t('leaderboards:title') }).getByRole('listitem');
  await solve(solver);
  await rows.first().getByText(solver.username).waitFor();

  // 15 XP from the first login, 75 from the solve and 10 from its achievement make level 2.
  await solve(watcher);
  await page.getByText(t('rewards:levelUp.body', { level: 2 })).waitFor();
  await page.getByText(t('rewards:toast.challenge')).waitFor();
  await rows.nth(1).getByText(t('leaderboards:you'), { exact: true }).waitFor();
  const coins = 100 + points / 10 + 20;
  await page
    .getByRole('banner')
    .getByRole('img', { name: t('common:coins', { count: coins }) })
    .waitFor();

  await page.getByRole('button', { name: t('notifications:bell', { count: 3 }) }).click();
  await page.getByRole('button', { name: t('notifications:readAll') }).click();
  await expect.poll(async () => (await watcher.ok('GET /api/notifications')).unread).toBe(0);
  await page.locator('a[href$="open=first-challenge"]').click();
  await page.getByRole('button', { name: t('achievements:share.link') }).click();
  const link = await page.getByRole('dialog').getByRole('link').getAttribute('href');

  const visitor = await site.open({ language });
  await visitor.page.goto(link);
  await visitor.page.getByText(watcher.username).waitFor();
  const picture = await visitor.page.locator('meta[property="og:image"]').getAttribute('content');
  expect((await fetch(picture)).headers.get('content-type')).toBe('image/png');
});

it('catches up on what happened while the connection was down', async () => {
  const solve = await publishChallenge(5000);
  const solver = await site.learner();
  const { page, t } = await site.open();
  const streaming = page.waitForResponse('**/api/live');
  await page.goto('/leaderboard');
  await streaming;
  await page.getByRole('tab', { name: t('leaderboards:tab.global') }).waitFor();

  await setHidden(page, true);
  await solve(solver);
  await setHidden(page, false);
  await page
    .getByRole('list', { name: t('leaderboards:title') })
    .getByText(solver.username)
    .waitFor();
});

it('hands a new notification to the browser while its tab is hidden', async () => {
  const [learner, friend] = [await site.learner(), await site.learner()];
  const { page, t } = await site.open({ as: learner });
  await page.clock.install();
  await page.addInitScript(() => {
    window.shown = [];
    function record(title) {
      window.shown.push(title);
    }
    window.Notification = Object.assign(record, { permission: 'granted' });
  });
  await page.goto('/dashboard/streaks');
  await page.getByRole('button', { name: t('notifications:bell', { count: 1 }) }).waitFor();
  await setHidden(page, true);
  await friend.ok('POST /api/friends', { username: learner.username });
  await page.clock.fastForward(60_000);
  await expect.poll(() => page.evaluate(() => window.shown), { timeout: 10_000 }).toEqual(['Friend request']);
});
