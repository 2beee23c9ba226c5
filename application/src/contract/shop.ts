import { z } from 'zod';
import type { Contract } from './endpoint.ts';
import { contentId, listOf, localized, localizedInput, paging, requiredText, uuid, wholeNumber } from './fields.ts';
import { listQuery } from './lists.ts';
import { baisa, price } from './payments.ts';

const product = z.object({
  id: uuid,
  name: localized,
  description: localized,
  imageUrl: z.string().nullable(),
  published: z.boolean(),
  variants: z.array(z.object({ id: uuid, name: localized, price: baisa, stock: z.number() })),
});
export type Product = z.output<typeof product>;

const stock = wholeNumber(0, 1_000_000);

const draft = z.object({
  name: requiredText(120),
  description: localizedInput(2000).default({ en: '', ar: '' }),
  published: z.boolean().default(true),
  variants: z
    .array(
      z.object({
        id: uuid.optional(),
        name: localizedInput(60).default({ en: '', ar: '' }),
        price,
        stock,
        /** The stock when the form was opened. With it, what has been sold since stays sold. */
        stockSeen: stock.optional(),
      }),
    )
    .min(1)
    .max(50),
});
export type ProductDraft = z.output<typeof draft>;

const access = 'super-admin';
const id = z.object({ id: uuid });

export const shopContract = {
  'GET /api/products': {
    summary: 'What the shop sells, oldest first',
    access: 'anyone',
    input: z.object(paging),
    output: listOf(product).extend({ deliveryFee: baisa }),
  },
  'GET /api/product-images/{id}': {
    summary: 'A product’s picture',
    access: 'anyone',
    input: z.object({ id: contentId }),
    output: 'file',
  },
  'GET /api/admin/products': {
    summary: 'Every product',
    access,
    input: z.object(listQuery(['createdAt'], 'desc')),
    output: listOf(product),
  },
  'POST /api/admin/products': { summary: 'Add a product', access, input: draft, output: product, status: 201 },
  'PUT /api/admin/products/{id}': {
    summary: 'Change a product',
    access,
    input: draft.extend(id.shape),
    output: product,
  },
  'DELETE /api/admin/products/{id}': { summary: 'Remove a product. Its orders stay.', access, input: id },
  'PUT /api/admin/products/{id}/image': {
    summary: 'Upload a product’s picture: the body is a JPG, PNG or GIF image',
    access,
    upload: true,
    bodyLimit: 10 * 1024 * 1024,
    input: id,
  },
} as const satisfies Contract;
