import sharp from 'sharp';
import { beforeAll, expect, it } from 'vitest';
import { useSite } from '../site/test-site.ts';
import { attach, challenge, change, create, say } from './documents.ts';

const site = useSite();
let admin;

beforeAll(async () => (admin = await site.account({ role: 'super-admin' })));

const picture = async (width) => ({
  body: await sharp({ create: { width, height: 8, channels: 3, background: 'teal' } })
    .png()
    .toBuffer(),
});
const image = async (width) => (await admin.ok('POST /api/content-images', {}, await picture(width))).url;
const showing = (url) => `![A gate](${url})`;
const isStored = async (url) => (await site.ports.files.open(url.split('/').at(-1))) !== null;

async function productShowing(width) {
  const { id } = await admin.ok('POST /api/admin/products', { name: 'Mug', variants: [{ price: 2000, stock: 1 }] });
  await admin.ok('PUT /api/admin/products/{id}/image', { id }, await picture(width));
  return (await admin.ok('GET /api/admin/products')).items.find((product) => product.id === id);
}

it('keeps an image when a product with the same picture is deleted', async () => {
  const url = await image(1);
  const { id, imageUrl } = await productShowing(1);
  expect(imageUrl.split('/').at(-1)).toBe(url.split('/').at(-1));
  await admin.ok('DELETE /api/admin/products/{id}', { id });
  expect((await site.guest().call(`GET ${url}`)).status).toBe(200);
});

it('removes an upload after 30 days, unless something refers to it', async () => {
  const [revised, posted, inEvent, announced, inWebinar, unused] = await Promise.all([2, 3, 4, 5, 6, 7].map(image));
  const [file, stray] = [await attach(admin, 'a.txt', 'kept'), await attach(admin, 'b.txt', 'dropped')];
  const item = await create(admin, 'challenges', challenge({ description: say(showing(revised)) }));
  const edit = change('challenges', item, { description: say('Knock.'), files: [file] });
  await admin.ok('PUT /api/content/{kind}/{id}', edit);
  await admin.ok('DELETE /api/content/{kind}/{id}', { kind: 'challenges', id: item.id });

  const times = { startsAt: '2027-03-03T08:00:00Z', endsAt: '2027-03-04T08:00:00Z' };
  const { id } = await admin.ok('POST /api/competitions', { title: 'Cup', description: showing(inEvent), ...times });
  await admin.ok('POST /api/competitions/{id}/announcements', { id, text: showing(announced) });
  const webinar = { slug: 'talk', title: 'Talk', description: showing(inWebinar), minutes: 30, ...times };
  await admin.ok('POST /api/admin/webinars', webinar);
  await admin.ok('POST /api/threads', { place: 'forum:general', title: 'Look', body: showing(posted) });
  const { logoUrl: oldLogo } = await admin.ok('PUT /api/admin/settings/logo', {}, await picture(8));
  const { logoUrl } = await admin.ok('PUT /api/admin/settings/logo', {}, await picture(9));
  const { avatarUrl } = await admin.ok('PUT /api/profile/avatar', { filename: 'me.png' }, await picture(10));
  const { imageUrl } = await productShowing(11);
  const again = await image(12);

  site.clock.advance({ days: 2 });
  await image(12);
  site.clock.advance({ days: 29 });
  await site.runJobs();

  const kept = { revised, posted, inEvent, announced, inWebinar, logoUrl, avatarUrl, imageUrl, again };
  for (const [name, url] of Object.entries({ ...kept, file: file.fileId }))
    expect(await isStored(url), name).toBe(true);
  expect(await Promise.all([unused, stray.fileId, oldLogo].map(isStored))).toEqual([false, false, false]);
});
