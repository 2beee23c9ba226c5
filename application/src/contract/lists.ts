import { matchesSearch } from '@hisn/domain';
import { z } from 'zod';
import { pageOf, paging, type Page, type Paging } from './fields.ts';

const order = z.enum(['asc', 'desc']);

export interface ListQuery<Sort extends string> extends Paging {
  readonly search: string;
  readonly sort: Sort;
  readonly order: 'asc' | 'desc';
}

type ListShape<Sort extends string> = typeof paging & {
  search: z.ZodDefault<z.ZodString>;
  sort: z.ZodDefault<z.ZodType<Sort, string>>;
  order: z.ZodDefault<typeof order>;
};

/** Spread into the input of a list that searches and sorts. The first of `sorts` is the default. */
export function listQuery<const Sort extends string>(
  sorts: readonly [Sort, ...Sort[]],
  defaultOrder: 'asc' | 'desc' = 'asc',
): ListShape<Sort> {
  return {
    ...paging,
    search: z.string().trim().max(200).default(''),
    sort: (z.enum(sorts) as z.ZodType<Sort, string>).default(sorts[0] as never),
    order: order.default(defaultOrder),
  };
}

type SortKey = string | number | boolean | Date;

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

function compare(a: SortKey, b: SortKey): number {
  return typeof a === 'string' && typeof b === 'string' ? collator.compare(a, b) : Number(a) - Number(b);
}

type Sorts<Item, Sort extends string> = Record<Sort, (item: Item) => SortKey>;

export function sortList<Item, Sort extends string>(
  items: readonly Item[],
  { sort, order }: ListQuery<Sort>,
  sorts: Sorts<Item, Sort>,
): Item[] {
  const [keyOf, sign] = [sorts[sort], order === 'asc' ? 1 : -1];
  return items.toSorted((a, b) => sign * compare(keyOf(a), keyOf(b)));
}

/** Searches, sorts and pages a list that is held in memory, such as a shelf of the catalogue. */
export function searchList<Item, Sort extends string>(
  items: readonly Item[],
  query: ListQuery<Sort>,
  by: { text: (item: Item) => readonly string[]; sorts: Sorts<Item, Sort> },
): Page<Item> {
  const found = query.search ? items.filter((item) => matchesSearch(query.search, by.text(item))) : items;
  return pageOf(sortList(found, query, by.sorts), query);
}
