import { beforeAll, describe, expect, it } from 'vitest';
import { eraseAccount } from '@hisn/application/privacy/erase-account.ts';
import { ATTEMPT, create, FLAG, ledger, statuses, times } from '../challenges/arrange.ts';
import { useSite } from '../site/test-site.ts';

const site = useSite();
const [START, REPLY, READ, ACCEPT] = [
  'POST /api/threads',
  'POST /api/threads/{id}/posts',
  'GET /api/threads/{id}',
  'PUT /api/threads/{id}/answer',
];
let admin;
beforeAll(async () => (admin = await site.account({ role: 'admin' })));

const premium = (fields) => site.account({ tier: 'premium', ...fields });
const ask = (asker, fields) =>
  asker.ok(START, { place: 'forum:general', kind: 'question', title: 'How?', body: 'Tell me.', ...fields });
const told = async (client) => (await client.ok('GET /api/notifications')).items.map(({ title }) => title);
const titles = async (client, query) => (await client.ok('GET /api/threads', query)).items.map(({ title }) => title);

describe('discussions', () => {
  it('lets free accounts ask and answer, and pays an accepted answer once', async () => {
    const [asker, helper, other] = await times(3, () => site.account());
    const { id } = await ask(asker, { title: 'ما معنى الشَّبكة؟' });
    const [first, second] = [
      await helper.ok(REPLY, { id, body: 'A network.' }),
      await other.ok(REPLY, { id, body: 'A subnet.' }),
    ];
    expect((await told(asker)).filter((title) => title === 'New reply')).toHaveLength(2);
    expect(await titles(other, { search: 'الشبكه SUBNET' })).toEqual(['ما معنى الشَّبكة؟']);

    expect(await helper.refusal(ACCEPT, { id, postId: first.id })).toBe('not-your-post');
    await times(5, () => asker.ok(ACCEPT, { id, postId: first.id }));
    await asker.ok(ACCEPT, { id, postId: second.id });
    expect([
      await ledger(site, helper, 'community-helped'),
      await ledger(site, other, 'community-helped'),
    ]).toMatchObject([[{ xp: 10 }], []]);
    expect((await asker.ok(READ, { id })).posts.items.map(({ accepted }) => accepted)).toEqual([false, false, true]);
    expect(await titles(asker, { show: 'unanswered' })).toEqual([]);
  });

  it('pays two friends three times a day, and nobody for answering themselves', async () => {
    const [asker, friend] = await times(2, () => site.account());
    for (const helper of [friend, friend, friend, friend, friend, asker]) {
      const { id } = await ask(asker);
      await asker.ok(ACCEPT, { id, postId: (await helper.ok(REPLY, { id, body: 'So.' })).id });
    }
    const xpOf = async (client) =>
      (await ledger(site, client, 'community-helped')).reduce((sum, { xp }) => sum + xp, 0);
    expect([await xpOf(friend), await xpOf(asker)]).toEqual([30, 0]);
  });

  it('keeps spoilers and write-ups from those who have not solved, in lists and searches too', async () => {
    const challengeId = await create(site);
    const [place, solver, stuck] = [`challenge:${challengeId}`, await site.account(), await site.account()];
    expect(await solver.refusal(START, { place, kind: 'write-up', title: 'a', body: 'b' })).toBe('solve-to-read');
    await solver.ok(ATTEMPT, { id: challengeId, answer: FLAG });
    const writeUp = await ask(solver, { place, kind: 'write-up', title: 'Use the sesame', body: 'sesame' });
    const question = await ask(stuck, { place });
    await solver.ok(REPLY, { ...question, body: 'Think of sesame.', spoiler: true });

    const seen = async () =>
      JSON.stringify([
        await stuck.ok('GET /api/threads', { place }),
        await stuck.ok(READ, question),
        await stuck.call(READ, writeUp),
        await told(stuck),
      ]);
    expect(await seen()).not.toContain('sesame');
    expect(await titles(stuck, { search: 'sesame' })).toEqual([]);
    expect(await stuck.refusal(REPLY, { ...writeUp, body: 'Hello' })).toBe('solve-to-read');
    await stuck.ok(ATTEMPT, { id: challengeId, answer: FLAG });
    expect((await seen()).match(/Use the sesame|Think of sesame/g)).toHaveLength(3);
  });

  it('stops a flag in a post, a title or an edit', async () => {
    const writer = await site.account();
    const { id } = await writer.ok(REPLY, { ...(await ask(writer)), body: 'It looks like hisn{...}' });
    expect(await writer.refusal('PATCH /api/posts/{id}', { id, body: `It is ${FLAG}` })).toBe('post-holds-flag');
    expect(await writer.refusal(START, { place: 'forum:general', title: 'hisn{a guess}', body: 'b' })).toBe(
      'post-holds-flag',
    );
  });

  it('keeps a locked item’s threads to its tier', async () => {
    const place = `challenge:${await create(site, { tier: 'premium' })}`;
    const [thread, free] = [await ask(await premium(), { place, title: 'Locked' }), await site.account()];
    expect([await free.refusal(READ, thread), await free.refusal('GET /api/threads', { place })]).toEqual([
      'thread-not-found',
      'thread-not-found',
    ]);
    expect(await titles(free, { search: 'Locked' })).toEqual([]);
  });

  it('puts premium support questions first, and tells the admins', async () => {
    const place = 'forum:support';
    await ask(await premium(), { place, title: 'Premium' });
    site.clock.advance({ minutes: 1 });
    await ask(await site.account(), { place, title: 'Free' });
    expect(await titles(admin, { place })).toEqual(['Premium', 'Free']);
    expect((await told(admin)).filter((title) => /Priority/.test(title))).toHaveLength(1);
  });

  it('takes reports to a moderator, who can remove and close', async () => {
    const [writer, reader] = await times(2, () => site.account());
    const thread = await ask(reader);
    const { id } = await writer.ok(REPLY, { ...thread, body: 'Buy now' });
    expect(await reader.refusal('DELETE /api/posts/{id}', { id })).toBe('not-your-post');
    await times(2, () => reader.ok('POST /api/posts/{id}/reports', { id, reason: 'spam', note: 'An advert' }));
    expect((await admin.ok('GET /api/admin/reported-posts')).items).toMatchObject([
      { id, body: 'Buy now', reports: 1, reasons: ['spam'], notes: ['An advert'] },
    ]);

    await admin.ok('POST /api/admin/reported-posts/{id}/verdict', { id, verdict: 'remove' });
    await admin.ok('PATCH /api/admin/threads/{id}', { ...thread, locked: true });
    expect((await reader.ok(READ, thread)).posts.items[1]).toMatchObject({ body: null, withheld: 'moderator' });
    expect([
      (await admin.ok('GET /api/admin/reported-posts')).total,
      await writer.refusal(REPLY, { ...thread, body: 'Again' }),
    ]).toEqual([0, 'thread-locked']);
  });

  it('hides a private author, and keeps only others’ replies after an erasure', async () => {
    const [writer, reader] = [await site.account({ profileVisibility: 'private' }), await site.account()];
    const thread = await ask(writer, { title: 'Mine', body: 'My words' });
    await reader.ok(REPLY, { ...thread, body: 'Noted' });
    expect(JSON.stringify(await reader.ok(READ, thread))).not.toContain(`"${writer.username}"`);
    await eraseAccount(site.ports)(writer.id);
    expect(await reader.ok(READ, thread)).toMatchObject({
      title: null,
      posts: { items: [{ body: null }, { body: 'Noted' }] },
    });
  });
});

describe('groups', () => {
  const JOIN = 'POST /api/group-invitations/{token}/accept';
  const view = (client, { id }) => client.ok('GET /api/groups/{id}', { id });

  async function groupOf(owner, ...members) {
    const { id } = await owner.ok('POST /api/groups', { name: 'Owls' });
    const token = (await view(owner, { id })).invitationUrl.split('/').at(-1);
    for (const member of members) await member.ok(JOIN, { token });
    return { id, token };
  }

  it('gives the last seat to one of those who race for it', async () => {
    const people = await times(10, () => premium());
    const group = await groupOf(...people.slice(0, 7));
    expect(statuses(await Promise.all(people.slice(7).map((person) => person.call(JOIN, group))))).toEqual([
      200, 409, 409,
    ]);
    expect((await view(people[0], group)).members).toHaveLength(8);
  });

  it('stops at 15 groups, however many are made at once', async () => {
    const keen = await premium();
    expect(statuses(await times(17, () => keen.call('POST /api/groups', { name: 'More' })))).toEqual([
      ...Array(15).fill(201),
      409,
      409,
    ]);
  });

  it('counts work toward the goal from when it was set, and ranks the members', async () => {
    const [owner, member] = await times(2, () => premium());
    const [group, early, late] = [await groupOf(owner, member), await create(site), await create(site)];
    await member.ok(ATTEMPT, { id: early, answer: FLAG });
    site.clock.advance({ minutes: 1 });
    const goal = { id: group.id, measure: 'challenges', target: 5, endsOn: '2027-03-09' };
    expect(await member.refusal('PUT /api/groups/{id}/goal', goal)).toBe('not-group-owner');
    await owner.ok('PUT /api/groups/{id}/goal', goal);
    await member.ok(ATTEMPT, { id: late, answer: FLAG });
    expect(await view(member, group)).toMatchObject({
      invitationUrl: null,
      goal: { reached: 1, endsAt: '2027-03-09T20:00:00.000Z' },
      members: [
        { username: member.username, points: 240, towardGoal: 1 },
        { isOwner: true, weekXp: 0 },
      ],
    });
  });

  it('keeps its discussion to its members, and passes on when its owner goes', async () => {
    const [owner, member, removed] = await times(3, () => premium());
    const group = await groupOf(owner, member, removed);
    const thread = await ask(member, { place: `group:${group.id}`, kind: 'discussion' });
    const { id: memberId } = (await view(removed, group)).members.find(({ you }) => you);
    await owner.ok('DELETE /api/groups/{id}/members/{memberId}', { id: group.id, memberId });
    expect([await removed.refusal(READ, thread), await removed.refusal(JOIN, group)]).toEqual([
      'thread-not-found',
      'group-invitation-not-valid',
    ]);

    await eraseAccount(site.ports)(owner.id);
    expect(await view(member, group)).toMatchObject({ isOwner: true, size: 1 });
    await member.ok('POST /api/groups/{id}/leave', { id: group.id });
    expect(await site.ports.threads.find(member.id, thread.id)).toBeNull();
  });
});

describe('webinars', () => {
  const [TAKE, GIVE_UP] = ['PUT', 'DELETE'].map((method) => `${method} /api/webinars/{slug}/registration`);
  const slug = 'reading-captures';
  const form = {
    slug,
    title: { en: 'Captures; a start', ar: 'ملفات الالتقاط' },
    startsAt: '2027-03-04T15:00:00Z',
    minutes: 60,
    capacity: 1,
    published: true,
    meetingUrl: 'https://meet.example.org/room',
    recordingUrl: 'https://video.example.org/1',
  };
  const view = (client) => client.ok('GET /api/webinars/{slug}', { slug });
  let id, seated, waiting;

  it('seats one of two who race, and shows only them the meeting link', async () => {
    ({ id } = await admin.ok('POST /api/admin/webinars', form));
    expect(await admin.refusal('POST /api/admin/webinars', form)).toBe('webinar-address-taken');
    const both = await times(2, () => premium({ timeZone: 'Europe/London' }));
    await Promise.all(both.map((person) => person.ok(TAKE, { slug })));
    [seated, waiting] = (await view(both[0])).registration === 'seated' ? both : both.toReversed();
    expect([await view(seated), await view(waiting)]).toMatchObject([
      { registration: 'seated', meetingUrl: form.meetingUrl, recordingUrl: null },
      { registration: 'waiting', placeInLine: 1, meetingUrl: null },
    ]);
  });

  it('gives a calendar file without that link', async () => {
    const file = (await waiting.ok('GET /api/webinars/{slug}/calendar', { slug })).toString();
    expect(file.split('\r\n')).toEqual(
      expect.arrayContaining(['DTSTART:20270304T150000Z', 'DTEND:20270304T160000Z', 'SUMMARY:Captures\\; a start']),
    );
    expect(file).not.toContain('meet.example');
  });

  it('hands a seat on, announces a new time, and reminds twice on the reader’s clock', async () => {
    await seated.ok(GIVE_UP, { slug });
    await admin.ok('PUT /api/admin/webinars/{id}', { ...form, id, startsAt: '2027-03-04T16:00:00Z' });
    expect(await admin.refusal('DELETE /api/admin/webinars/{id}', { id })).toBe('webinar-has-registrations');
    for (const moment of ['03T15:58', '03T16:00', '04T10:00', '04T15:00', '04T15:30']) {
      site.clock.set(`2027-03-${moment}:00Z`);
      await site.runJobs();
    }
    expect(await told(waiting)).toEqual([
      'Starting soon',
      'Starting soon',
      'The time has changed',
      'A seat is now yours',
    ]);
    const mail = await site.mailTo(waiting.email);
    expect([mail.length, await told(seated)]).toEqual([4, []]);
    expect(mail.at(-1).text).toContain('16:00 (Europe/London)');
  });

  it('shows the recording afterwards, in place of the link', async () => {
    site.clock.set('2027-03-04T17:00:00Z');
    expect(await view(waiting)).toMatchObject({ state: 'ended', meetingUrl: null, recordingUrl: form.recordingUrl });
    expect([
      await seated.refusal(TAKE, { slug }),
      (await seated.ok('GET /api/webinars', { when: 'past' })).total,
    ]).toEqual(['webinar-over', 1]);
    expect((await admin.ok('GET /api/admin/webinars/{id}/registrations', { id })).toString()).toContain(
      `${waiting.email},Registered`,
    );
    const head = await site.account({ role: 'super-admin' });
    const { items } = await head.ok('GET /api/admin/audit-log', { action: 'webinar.export' });
    expect(items).toMatchObject([{ actorId: admin.id, subject: id }]);
  });
});
