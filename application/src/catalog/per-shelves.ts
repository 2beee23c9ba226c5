import type { ContentKind } from './content.ts';
import type { Catalog } from './ports.ts';

/** Gives what `make` made, until an item of one of these kinds changes. */
export function perShelves<Value>(
  kinds: readonly ContentKind<unknown>[],
  make: () => Value,
): (catalog: Catalog) => Value {
  const made = new WeakMap<Catalog, { shelves: unknown[]; value: Value }>();
  return (catalog) => {
    const shelves = kinds.map((kind) => catalog.shelf(kind));
    let known = made.get(catalog);
    if (!known?.shelves.every((shelf, index) => shelf === shelves[index])) {
      made.set(catalog, (known = { shelves, value: make() }));
    }
    return known.value;
  };
}
