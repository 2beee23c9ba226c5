import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { siteSettings } from '@hisn/application/settings/site-settings.ts';
import { sql } from '@hisn/infrastructure/database/sql.ts';
import { BUYER, orderForm, PACK, PREMIUM, useSellingSite } from './selling-site.ts';

const { site, admin, thawani, stripe, place, reread, buy, refund, coinsOf, daysLeft, pass } = useSellingSite();
const tierOf = async (client) => (await client.ok('GET /api/me')).tier;
const accounts = (count) => Promise.all(Array.from({ length: count }, () => site.account()));
const outcomes = async (calls) =>
  (await Promise.all(calls)).map(({ status, body }) => (status < 400 ? 'ok' : body.code)).sort();
const makeCode = async (terms) => (await admin.ok('POST /api/admin/codes', terms)).codes[0];

describe('Premium', () => {
  it('is granted by a confirmed transfer, adds up, and ends on time without a job', async () => {
    const buyer = await site.account();
    const order = await place(buyer, PREMIUM, 'bank-transfer');
    expect([order.total, order.bankAccount.bank, await tierOf(buyer)]).toEqual([6000, 'Example Bank', 'free']);
    const confirm = () => admin.call('POST /api/admin/orders/{id}/confirm', { id: order.id });
    expect(await outcomes([confirm(), confirm()])).toEqual(['ok', 'order-state-changed']);
    await pass({ days: 10 }, buyer);
    await buy(buyer, PREMIUM);
    expect(await daysLeft(buyer)).toBe(50);

    expect((await buyer.ok('POST /api/subscription/cancel')).history).toHaveLength(2);
    await pass({ days: 50, seconds: -1 }, buyer);
    expect(await tierOf(buyer)).toBe('premium');
    site.clock.advance({ seconds: 1 });
    expect(await buyer.ok('GET /api/subscription')).toMatchObject({
      tier: 'free',
      slotsLeft: { module: 3, challenge: 5 },
    });
  });

  it('is reminded of once, with a pay link, unless it was cancelled, renewed or renews by itself', async () => {
    const [due, cancelled, renewed, automatic] = await accounts(4);
    for (const buyer of [due, cancelled, renewed, renewed]) await buy(buyer, PREMIUM, 'thawani');
    await buy(automatic, PREMIUM, 'stripe');
    await cancelled.ok('POST /api/subscription/cancel');
    await pass({ days: 28 });
    await site.runJobs();
    await pass({ hours: 2 });
    const links = async ({ email }) =>
      (await site.mailTo(email)).filter(({ subject }) => /ends soon/.test(subject)).map(({ link }) => link);
    expect(await links(due)).toEqual([expect.stringContaining('/checkout?plan=premium')]);
    for (const buyer of [cancelled, renewed, automatic]) expect(await links(buyer)).toEqual([]);
  });

  it('loses only the unused days of a refunded order', async () => {
    const buyer = await site.account();
    const [first, second] = [await buy(buyer, PREMIUM), await buy(buyer, PREMIUM)];
    await pass({ days: 10 }, buyer);
    await refund(first);
    expect(await daysLeft(buyer)).toBe(30);
    await refund(second);
    expect(await tierOf(buyer)).toBe('free');
  });

  it('is granted once for a repeated request, and ended, by a Super Admin', async () => {
    const { email, id, ...learner } = await site.account();
    for (let tries = 0; tries < 2; tries++)
      await admin.ok('POST /api/admin/subscriptions', { email, tier: 'premium', days: 7, requestId: id });
    expect(await daysLeft({ id })).toBe(7);
    const { items } = await admin.ok('GET /api/admin/subscriptions', { search: email, status: 'running' });
    expect(items).toMatchObject([{ username: learner.username, tier: 'premium', renews: false }]);
    await admin.ok('POST /api/admin/subscriptions/{userId}/end', { userId: id, tier: 'premium' });
    expect(await daysLeft({ id })).toBe(0);
  });

  it('is refused at a price that has changed, or that cannot be charged', async () => {
    const [buyer, prices] = [await site.account(), await admin.ok('GET /api/admin/prices')];
    expect(await admin.refusal('PUT /api/admin/prices', { ...prices, premiumPrice: 5145 })).toBe('invalid-input');
    await admin.ok('PUT /api/admin/prices', { ...prices, premiumPrice: 7000 });
    expect(await buyer.refusal('POST /api/orders', orderForm(PREMIUM, 'thawani', { expectedTotal: 6000 }))).toBe(
      'price-changed',
    );
    expect(await buyer.refusal('POST /api/orders', orderForm({ kind: 'premium', planId: 'gold' }, 'thawani'))).toBe(
      'plan-not-found',
    );
    await admin.ok('PUT /api/admin/prices', { ...prices, deliveryFee: 1500 });
  });
});

describe('Business', () => {
  it('gives seats that the owner fills and frees, and that pass on with the plan', async () => {
    const [owner, first, second, third] = await accounts(4);
    const grant = { email: owner.email, tier: 'business', organisation: 'Falaj Ltd', seats: 3, days: 365 };
    await admin.ok('POST /api/admin/subscriptions', { ...grant, amount: 210_000 });
    const invite = (...people) =>
      owner.call('POST /api/subscription/seats', { emails: people.map(({ email }) => email.toUpperCase()) });
    expect((await invite(first, second, third)).body.code).toBe('no-seats-left');
    expect((await invite(first, { email: 'salim' })).body.detail).toContain('SALIM');
    expect((await invite(first, second, first)).body).toEqual({ invited: 2 });
    expect(await admin.refusal('POST /api/admin/subscriptions', { ...grant, seats: 2 })).toBe('seats-in-use');

    for (const member of [first, second]) {
      const { token } = (await site.mailTo(member.email))[0];
      expect(await member.refusal('POST /api/subscription/join', { token: `${token}0` })).toBe(
        'seat-invitation-not-valid',
      );
      await member.ok('POST /api/subscription/join', { token });
      expect(await third.refusal('POST /api/subscription/join', { token })).toBe('seat-invitation-not-valid');
    }
    expect(await Promise.all([owner, first, second].map(tierOf))).toEqual(['business', 'business', 'business']);
    expect((await site.ports.organisations.membersOf(owner.id)).map(({ id }) => id).sort()).toEqual(
      [first.id, second.id].sort(),
    );
    expect(await first.refusal('GET /api/subscription/seats')).toBe('no-subscription');
    expect(await owner.refusal('POST /api/subscription/leave')).toBe('seat-of-owner');

    const [seat] = (await owner.ok('GET /api/subscription/seats', { search: second.email })).items;
    await owner.ok('DELETE /api/subscription/seats/{id}', { id: seat.id });
    expect(await tierOf(second)).toBe('free');

    const [order] = (await owner.ok('GET /api/orders')).items;
    await owner.ok('POST /api/account/erase', { email: owner.email });
    expect(await first.ok('GET /api/subscription/seats')).toMatchObject({ seats: 3, taken: 1 });
    await refund(order);
    expect(await tierOf(first)).toBe('free');
  });
});

describe('codes', () => {
  it('redeems a voucher however it is typed, for only one of those who race for it', async () => {
    const code = await makeCode({ kind: 'premium', value: 14 });
    const buyers = await accounts(3);
    const typed = ` \u200f${code.toLowerCase().replaceAll('-', ' ')}\n`;
    expect(await outcomes(buyers.map((buyer) => buyer.call('POST /api/vouchers/redeem', { code: typed })))).toEqual([
      'code-used-up',
      'code-used-up',
      'ok',
    ]);
    expect((await Promise.all(buyers.map(daysLeft))).sort()).toEqual([0, 0, 14]);
  });

  it('gives each account a shared voucher once, until it expires', async () => {
    const expiresAt = new Date(site.clock.time + 60_000).toISOString();
    await makeCode({ kind: 'coins', value: 25, code: 'Club-2027', maxUses: null, expiresAt });
    expect(await admin.refusal('POST /api/admin/codes', { kind: 'coins', value: 1, code: 'club 2027' })).toBe(
      'code-taken',
    );
    const [early, late] = await accounts(2);
    const redeem = () => early.call('POST /api/vouchers/redeem', { code: 'club٢٠٢٧' });
    expect([await outcomes([redeem(), redeem()]), await coinsOf(early)]).toEqual([['code-already-used', 'ok'], 125]);
    site.clock.advance({ minutes: 1 });
    expect(await late.refusal('POST /api/vouchers/redeem', { code: 'CLUB2027' })).toBe('code-expired');
    expect((await admin.ok('GET /api/admin/codes/export', { search: 'club' })).toString()).toContain(
      'CLUB-2027,coins,25',
    );
  });

  it('applies a discount within its scope, frees it on cancelling, and needs no provider for nothing', async () => {
    const buyer = await site.account();
    const code = await makeCode({ kind: 'percent', value: 15, scope: 'coins' });
    expect(await buyer.refusal('POST /api/orders/quote', { basket: PREMIUM, code })).toBe('code-not-for-this');
    expect(await buyer.ok('POST /api/orders/quote', { basket: PACK, code })).toMatchObject({
      total: 33_990,
      vat: 1619,
    });
    await buyer.ok('POST /api/orders/{id}/cancel', await place(buyer, PACK, 'bank-transfer', { code }));
    expect((await buy(buyer, PACK, 'stripe', { code })).state).toBe('paid');
    const free = await place(buyer, PREMIUM, undefined, { code: await makeCode({ kind: 'percent', value: 100 }) });
    expect([free.state, free.invoices, await daysLeft(buyer)]).toEqual(['paid', [], 30]);
  });
});

describe('the shop', () => {
  const stock = async (count) => {
    const name = { en: 'A hooded sweatshirt with the fort’s emblem on its back', ar: 'سترة' };
    const product = await admin.ok('POST /api/admin/products', {
      name,
      variants: [{ name: 'L', price: 12_500, stock: count }],
    });
    const left = async () => (await site.ports.products.find(product.id)).variants[0].stock;
    return { product, left, basket: { kind: 'goods', items: [{ variantId: product.variants[0].id, quantity: 1 }] } };
  };

  it('sells the last item once, and takes it through delivery and a refund', async () => {
    const { basket, left } = await stock(1);
    const buyers = await accounts(5);
    const replies = buyers.map((buyer) => buyer.call('POST /api/orders', orderForm(basket, 'thawani')));
    expect(await outcomes(replies)).toEqual(['ok', ...Array(4).fill('out-of-stock')]);
    const order = (await Promise.all(replies)).find(({ status }) => status === 201).body;
    const ship = { id: order.id, state: 'shipped', tracking: 'RR1' };
    expect([order.total, await admin.refusal('POST /api/admin/orders/{id}/delivery', ship)]).toEqual([
      14_000,
      'order-state-changed',
    ]);
    expect(await admin.refusal('POST /api/admin/orders/{id}/confirm', { id: order.id })).toBe('order-state-changed');
    thawani.pay(order);
    await thawani.tell(order);
    await admin.ok('POST /api/admin/orders/{id}/delivery', ship);
    await refund(order, { restock: true });
    expect(await left()).toBe(1);
  });

  it('frees the stock of an unpaid order, and holds a late payment for goods that have gone', async () => {
    const { basket, left } = await stock(1);
    const [late, prompt] = await accounts(2);
    const order = await place(late, basket, 'thawani');
    await thawani.during('down', () => late.ok('POST /api/orders/{id}/cancel', order));
    await place(prompt, basket, 'bank-transfer');
    thawani.pay(order);
    await thawani.tell(order);
    expect([(await reread(late, order)).state, await left()]).toEqual(['held', 0]);
    await pass({ days: 7 }, late);
    await site.runJobs();
    await admin.ok('POST /api/admin/orders/{id}/confirm', { id: order.id });
    expect([(await reread(late, order)).state, await left()]).toEqual(['paid', 0]);
  });

  it('keeps a sale made while the product was being edited, and needs an address', async () => {
    const { product, basket, left } = await stock(2);
    const buyer = await site.account();
    const twice = { kind: 'goods', items: [basket.items[0], { ...basket.items[0], quantity: 2 }] };
    expect(await buyer.refusal('POST /api/orders', orderForm(twice, 'stripe'))).toBe('out-of-stock');
    expect(
      await buyer.refusal('POST /api/orders', orderForm(basket, 'stripe', { buyer: { ...BUYER, address: ' ' } })),
    ).toBe('field-required');
    await buy(buyer, basket);
    await admin.ok('PUT /api/admin/products/{id}', {
      ...product,
      published: false,
      variants: [{ ...product.variants[0], stockSeen: 2 }],
    });
    expect([await left(), await buyer.refusal('POST /api/orders/quote', { basket })]).toEqual([
      1,
      'product-unavailable',
    ]);
  });

  it('shows a product’s picture, and refuses a file that is none', async () => {
    const { id } = (await stock(1)).product;
    const upload = (body) => admin.call('PUT /api/admin/products/{id}/image', { id }, { body });
    expect((await upload('<svg/>')).body.code).toBe('product-image-type');
    await upload(
      await sharp({ create: { width: 9, height: 9, channels: 3, background: 'teal' } })
        .png()
        .toBuffer(),
    );
    const { imageUrl } = (await site.guest().ok('GET /api/products')).items.find((product) => product.id === id);
    expect((await site.guest().call(`GET ${imageUrl}`)).headers.get('content-type')).toBe('image/webp');
    await admin.ok('DELETE /api/admin/products/{id}', { id });
    expect(await site.guest().refusal(`GET ${imageUrl}`)).toBe('not-found');
  });
});

describe('invoices', () => {
  it('are numbered without gaps, also at once and after a failed transaction', async () => {
    const orders = await Promise.all((await accounts(6)).map((buyer) => place(buyer, PACK, 'bank-transfer')));
    const failing = site.ports.atomically(async () => {
      await site.ports.invoices.issue('invoice', await site.ports.orders.find(orders[0].id), {
        day: '2027-01-01',
        total: 1,
        vat: 0,
      });
      throw new Error('The power went');
    });
    await expect(failing).rejects.toThrow('The power went');
    await Promise.all(orders.map(({ id }) => admin.ok('POST /api/admin/orders/{id}/confirm', { id })));
    expect(await site.db.rows(sql`SELECT max(number) - count(*) AS gaps FROM invoices GROUP BY kind`)).toEqual([
      { gaps: 0 },
      { gaps: 0 },
    ]);
  });

  it('hold the VAT inside the price, open only to their buyer, and add up to the revenue', async () => {
    await pass({ days: 2 });
    const [buyer, other] = await accounts(2);
    const order = await buy(buyer, PREMIUM, 'thawani', { buyer: { ...BUYER, name: '=1+1' } });
    await refund(await buy(other, PACK));
    const { id } = order.invoices[0];
    expect((await buyer.ok('GET /api/invoices/{id}', { id })).subarray(0, 5).toString()).toBe('%PDF-');
    expect(await other.refusal('GET /api/invoices/{id}', { id })).toBe('not-found');
    expect(await other.refusal('GET /api/orders/{id}', { id: order.id })).toBe('not-found');

    const { day } = (await site.ports.invoices.find(id)).document;
    const period = { from: day, to: day };
    expect(await admin.ok('GET /api/admin/revenue', period)).toMatchObject({
      sales: 45_990,
      refunds: 39_990,
      vat: 286,
      net: 5714,
    });
    expect((await admin.ok('GET /api/admin/revenue', { from: '2027-01-01', to: day })).byPeriod[0]).toEqual({
      name: '2027-01',
      amount: 0,
    });
    const csv = (await admin.ok('GET /api/admin/revenue/export', period)).toString();
    expect(csv).toMatch(new RegExp(`INV-\\d{6},${day},ORD-\\d+,.+,premium,thawani,5.714,0.286,6`));
    expect(csv).toMatch(/CN-\d{6},.*,-38.086,-1.904,-39.99/);
    expect(csv).not.toContain(',=1+1');
  });
});

it('finds an order by its number, its invoice or its customer, however many accounts share the name', async () => {
  const buyers = [await site.account({ fullName: 'أحمد Wadi' }), await site.account({ fullName: 'Huda Wadi' })];
  const [first, second] = [await buy(buyers[0], PACK), await buy(buyers[1], PACK)];
  await site.db.run(sql`
    WITH made AS (INSERT INTO learners (id) SELECT gen_random_uuid() FROM generate_series(1, 2000) RETURNING id)
    INSERT INTO users (id, email, username, username_key, full_name, search_name, role, language, time_zone, created_at)
    SELECT id, id || '@example.org', id, id, 'Wadi', 'wadi', 'learner', 'en', 'UTC', now() FROM made`);
  const found = async (search) => (await admin.ok('GET /api/admin/orders', { search })).items.map(({ id }) => id);

  expect(await found('wadi')).toEqual([second.id, first.id]);
  for (const search of ['احمد', buyers[0].email, `ord ${first.number}`, `INV-${first.invoices[0].number}`])
    expect(await found(search), search).toEqual([first.id]);
  expect(await found(String(first.number))).toContain(first.id);
  expect(await found('nobody')).toEqual([]);
});

it('sells nothing, and stops every renewal, once everything is open', async () => {
  const buyer = await site.account();
  const order = await buy(buyer, PREMIUM, 'stripe');
  await site.ports.settings.update(siteSettings, { accessMode: 'open' }, admin.id);
  for (const route of ['GET /api/offers', 'GET /api/products', 'GET /api/subscription'])
    expect(await buyer.refusal(route)).toBe('not-selling');
  expect(await buyer.refusal('POST /api/orders', orderForm(PACK, 'stripe'))).toBe('not-selling');
  await pass({ minutes: 2 });
  await site.runJobs();
  expect(stripe.subscriptionOf(order).status).toBe('canceled');
  expect((await site.ports.ledger.audit()).differences).toEqual([]);
});
