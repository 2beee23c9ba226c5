import { expect, it } from 'vitest';
import { z } from 'zod';
import { writeReply } from './write-reply.ts';

const item = z.object({ title: z.string() });
const written = (schema, result) => JSON.parse(writeReply(schema, result).toString());

it.each([
  ['frozen', Object.freeze],
  ['plain', (value) => value],
])('keeps back what the schema does not name, from %s items', (_, prepare) => {
  const items = ['بوّابة', 'Gate "2"'].map((title) => prepare({ title, flag: 'secret' }));
  const shown = [{ title: 'بوّابة' }, { title: 'Gate "2"' }];
  const page = z.object({ items: z.array(item), total: z.number() });
  expect(written(page, { items, total: 2, hash: 'secret' })).toEqual({ items: shown, total: 2 });
  expect(written(page, { items: items.slice(1), total: 1 })).toEqual({ items: shown.slice(1), total: 1 });
  expect(written(page, { items: [], total: 0 })).toEqual({ items: [], total: 0 });
  expect(written(z.object({ items: z.array(item) }), { items })).toEqual({ items: shown });
});

it('writes one frozen item by each endpoint’s own schema', () => {
  const items = [Object.freeze({ title: 'Gate', flag: 'secret' })];
  const forAdmins = z.object({ items: z.array(item.extend({ flag: z.string() })) });
  expect(written(forAdmins, { items })).toEqual({ items });
  expect(written(z.object({ items: z.array(item) }), { items })).toEqual({ items: [{ title: 'Gate' }] });
});
