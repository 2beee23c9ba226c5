import type { ListPage } from '@hisn/ui-kit/screens/admin/list-model.ts';

/** The first page of a list, with the items of all the others after its own. */
export async function everyPage<Page extends ListPage<unknown>>(
  load: (offset: number) => Promise<Page>,
): Promise<Page> {
  const first = await load(0);
  const items = [...first.items];
  while (items.length < first.total) {
    const more = (await load(items.length)).items;
    if (more.length === 0) break;
    items.push(...more);
  }
  return { ...first, items };
}
