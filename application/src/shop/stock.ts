import { localize, mapLanguages, Refusal, type Localized } from '@hisn/domain';
import type { Bill, CartItem } from '../contract/payments.ts';
import type { Order } from '../payments/ports.ts';
import type { Ports } from '../ports.ts';
import type { Variant } from './ports.ts';

function nameOf({ productName, name }: Variant): Localized {
  return mapLanguages((language) => {
    const [product, variant] = [localize(productName, language), localize(name, language)];
    return variant ? `${product} (${variant})` : product;
  });
}

/** Locks the items' stock, and gives their lines, or refuses. */
export async function linesInStock(
  { products }: Ports,
  items: readonly CartItem[],
  which: 'published' | 'all',
): Promise<Bill['lines']> {
  const wanted = new Map<string, number>();
  for (const { variantId, quantity } of items) wanted.set(variantId, (wanted.get(variantId) ?? 0) + quantity);
  const variants = await products.lockVariants([...wanted.keys()]);
  return [...wanted].map(([variantId, quantity]) => {
    const variant = variants.find(({ id }) => id === variantId);
    if (!variant || (which === 'published' && !variant.published)) throw new Refusal('product-unavailable');
    if (variant.stock < quantity) throw new Refusal('out-of-stock', { name: nameOf(variant), left: variant.stock });
    return { name: nameOf(variant), quantity, unitPrice: variant.price };
  });
}

const itemsOf = ({ basket }: Order): CartItem[] => (basket?.kind === 'goods' ? basket.items : []);

/** Sets a locked order's goods aside, unless they are already. Refuses when they have gone. */
export async function holdStock(ports: Ports, order: Order): Promise<void> {
  if (order.kind !== 'goods' || order.holdsStock) return;
  await linesInStock(ports, itemsOf(order), 'all');
  await ports.products.moveStock(itemsOf(order), -1);
  await ports.orders.update(order.id, { holdsStock: true });
}

/** Puts a locked order's goods back, and returns how many. */
export async function releaseStock({ products, orders }: Ports, order: Order): Promise<number> {
  if (!order.holdsStock) return 0;
  const items = itemsOf(order);
  await products.lockVariants(items.map(({ variantId }) => variantId));
  await products.moveStock(items, 1);
  await orders.update(order.id, { holdsStock: false });
  return items.reduce((sum, { quantity }) => sum + quantity, 0);
}
