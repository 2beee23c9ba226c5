import { Refusal } from '@hisn/domain';
import type { Caller, Learner } from '../access/caller.ts';
import type { FileReply } from '../contract/endpoint.ts';
import type { Result } from '../contract/endpoints.ts';
import type { Paging } from '../contract/fields.ts';
import type { Product, ProductDraft } from '../contract/shop.ts';
import { priceSettings, requireSelling } from '../payments/payment-settings.ts';
import type { Ports } from '../ports.ts';

const IMAGE_PIXELS = 900;

async function productOf({ products }: Ports, id: string): Promise<Product> {
  const product = await products.find(id);
  if (!product) throw new Refusal('not-found');
  return product;
}

export const listProducts =
  (ports: Ports) =>
  async (_caller: Caller, paging: Paging): Promise<Result<'GET /api/products'>> => {
    requireSelling(ports);
    const page = await ports.products.list({ ...paging, search: '', sort: 'createdAt', order: 'asc' }, 'published');
    return { ...page, deliveryFee: ports.settings.get(priceSettings).deliveryFee ?? 0 };
  };

export const saveProduct =
  (ports: Ports) =>
  (admin: Learner, { id, ...draft }: ProductDraft & { id?: string }): Promise<Product> =>
    ports.atomically(async () => {
      const before = id ? await productOf(ports, id) : undefined;
      const subject = id ?? ports.secrets.uuid();
      await ports.products.save(subject, draft);
      const after = await productOf(ports, subject);
      const action = before ? 'product.update' : 'product.create';
      await ports.adminLog.record({ actorId: admin.id, action, subject, before, after });
      return after;
    });

export const removeProduct =
  (ports: Ports) =>
  (admin: Learner, { id }: { id: string }): Promise<void> =>
    ports.atomically(async () => {
      const before = await productOf(ports, id);
      await ports.products.remove(id);
      await ports.adminLog.record({ actorId: admin.id, action: 'product.delete', subject: id, before });
    });

export const uploadProductImage =
  (ports: Ports) =>
  async (admin: Learner, id: string, upload: Uint8Array): Promise<void> => {
    await productOf(ports, id);
    const bytes = await ports.images.reencode(upload, IMAGE_PIXELS, 'inside');
    if (!bytes) throw new Refusal('product-image-type');
    await ports.atomically(async () => {
      const image = await ports.files.put({ bytes, contentType: 'image/webp', ownerId: null });
      await ports.products.setImage(id, image);
      await ports.adminLog.record({ actorId: admin.id, action: 'product.update', subject: id, after: { image } });
    });
  };

export const openProductImage =
  ({ products, files }: Ports) =>
  async (_caller: Caller, { id }: { id: string }): Promise<FileReply> => {
    const file = (await products.showsImage(id)) && (await files.open(id));
    if (!file) throw new Refusal('not-found');
    return { ...file, cacheSeconds: 86_400 };
  };
