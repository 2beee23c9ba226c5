import { beforeAll, expect, it } from 'vitest';
import { sql } from '@hisn/infrastructure/database/sql.ts';
import { useSite } from '../site/test-site.ts';

const site = useSite();
let admin, learner;
beforeAll(async () => {
  [admin, learner] = [await site.account({ role: 'admin' }), await site.account()];
});

const errors = async (query) => (await admin.ok('GET /api/admin/errors', query)).items;
const eventsOf = async ({ id }) => (await admin.ok('GET /api/admin/errors/{id}/events', { id })).items;

it('groups reports, and keeps no secret from them', async () => {
  await site
    .guest()
    .ok('POST /api/errors', { type: 'react_error', message: 'No row 1', stack: null, userId: admin.id });
  site.clock.advance({ minutes: 5 });
  const { headers } = await learner.call('POST /api/errors', {
    type: 'react_error',
    message: 'No row 22',
    stack: 'at https://example.org/a.js?token=hunter2',
    url: 'https://example.org/reset-password?token=hunter2',
    viewport: { width: 390 },
    state: { authToken: 'hunter2', note: 'password=hunter2' },
  });

  const [group, ...others] = await errors();
  expect(others).toEqual([]);
  expect(group).toMatchObject({
    source: 'browser',
    count: 2,
    firstSeenAt: '2027-03-02T08:00:00.000Z',
    lastSeenAt: '2027-03-02T08:05:00.000Z',
    requestId: headers.get('x-request-id'),
  });
  const events = await eventsOf(group);
  expect(events).toMatchObject([
    { username: learner.username, path: '/reset-password', details: { viewport: { width: 390 } } },
    { username: null },
  ]);
  expect(JSON.stringify(events)).not.toContain('hunter2');
});

it('opens a resolved error again, and keeps only its latest twenty', async () => {
  const [{ id }] = await errors();
  await admin.ok('PATCH /api/admin/errors/{id}', { id, status: 'resolved' });
  expect(await errors({ status: 'open' })).toEqual([]);
  await learner.ok('POST /api/logs', { errors: Array(20).fill({ type: 'react_error', message: 'No row 3' }) });
  expect(await errors({ status: 'open' })).toMatchObject([{ id, count: 22 }]);
  expect(await eventsOf({ id })).toHaveLength(20);
});

it('logs a signed-in person’s activity, and not a guest’s', async () => {
  for (const client of [learner, site.guest()])
    await client.ok('POST /api/logs', { activities: [{ type: 'page_view', data: { path: '/learn?token=a' } }] });
  expect((await admin.ok('GET /api/admin/activity-log')).items).toMatchObject([
    { username: learner.username, data: { path: '/learn' } },
  ]);
  const countOf = async (search) => (await admin.ok('GET /api/admin/activity-log', { search })).total;
  expect([await countOf(learner.username.toUpperCase()), await countOf('nobody')]).toEqual([1, 0]);
});

it('limits the size and rate of reports', async () => {
  const noisy = await site.account();
  expect(await noisy.refusal('POST /api/errors', { message: 'x'.repeat(70_000) })).toBe('request-too-large');
  for (let sent = 0; sent < 30; sent++) await noisy.ok('POST /api/logs', {});
  expect(await noisy.refusal('POST /api/errors', { message: 'One more' })).toBe('too-many-requests');
});

it('is partly working while a table cannot be read, and records the fault under its request id', async () => {
  expect((await site.guest().ok('GET /api/status')).status).toBe('healthy');
  await site.db.run(sql`ALTER TABLE notifications RENAME TO misplaced`);
  const [status, failed] = [await site.guest().ok('GET /api/status'), await learner.call('GET /api/notifications')];
  await site.db.run(sql`ALTER TABLE misplaced RENAME TO notifications`);

  expect([status.status, status.checks.filter(({ ok }) => !ok)]).toEqual([
    'partial',
    [{ name: 'notifications', ok: false }],
  ]);
  await expect
    .poll(() => errors({ search: failed.body.requestId }), { timeout: 20_000 })
    .toMatchObject([{ source: 'server', count: 1 }]);
});

it('removes both logs after 30 days', async () => {
  const left = async (days) => {
    site.clock.advance({ days });
    await Promise.all([site.signIn(admin), site.runJobs()]);
    return [(await errors()).length, (await admin.ok('GET /api/admin/activity-log')).total];
  };
  expect([await left(29), await left(2)]).toEqual([
    [2, 1],
    [0, 0],
  ]);
});
