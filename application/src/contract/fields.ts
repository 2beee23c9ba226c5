import { LANGUAGES, readNumber, ROLES, TIERS, untranslated, type Localized } from '@hisn/domain';
import { z } from 'zod';

export const language = z.enum(LANGUAGES);
export const tier = z.enum(TIERS);
export const role = z.enum(ROLES);

/** The stable id of a piece of content, or of a part of one. */
export const slug = z.string().regex(/^[a-z0-9][a-z0-9-]{0,99}$/);

/** An id as a caller gives it. One that names nothing is "not found", whatever it looks like. */
export const contentId = z.string().min(1).max(200);

/** The id of a row. PostgreSQL reads it in either case, but keys, logs and live events compare it as text. */
export const uuid = z.guid().toLowerCase();

/** A moment in a reply: a use case gives a Date, and the caller receives ISO 8601 text. */
export const moment = z
  .union([z.date(), z.string()])
  .transform((value) => new Date(value).toISOString())
  .pipe(z.iso.datetime());

/** A moment in a request: ISO 8601 text with its offset, which the use case receives as a Date. */
export const momentInput = z.iso.datetime({ offset: true }).transform((text) => new Date(text));

/** A whole number, sent as one or typed in either script's digits. */
export function wholeNumber(min: number, max: number): z.ZodType<number, number | string> {
  return z
    .union([z.number(), z.string().transform((text): unknown => readNumber(text) ?? text)])
    .pipe(z.number().int().min(min).max(max));
}

/** A yes or no, which a query spells `true` or `false`. */
export const yesOrNo = z.union([z.boolean(), z.stringbool()]);

/** Text as content holds it: in both languages. */
export const localized = z.object({ en: z.string(), ar: z.string() });

/** Text as an author sends it: one string for both languages, or one for each. */
export function localizedInput(maxLength: number): z.ZodType<Localized, string | Partial<Localized>> {
  const text = z.string().trim().max(maxLength);
  return z.union([text.transform(untranslated), z.object({ en: text.default(''), ar: text.default('') })]);
}

/** The same, in at least one language. */
export function requiredText(maxLength: number): ReturnType<typeof localizedInput> {
  return localizedInput(maxLength).refine(({ en, ar }) => en !== '' || ar !== '', 'field-required');
}

/** The `format` of an export. */
export const spreadsheetFormat = z.enum(['csv', 'xlsx']).default('csv');

const MAX_PAGE_SIZE = 200;

/** Spread into the input of every list. */
export const paging = {
  limit: wholeNumber(1, MAX_PAGE_SIZE).default(100),
  offset: wholeNumber(0, 100_000_000).default(0),
};

export interface Paging {
  readonly limit: number;
  readonly offset: number;
}

export interface Page<T> {
  items: T[];
  total: number;
}

/** The output of every list. */
export function listOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; total: z.ZodNumber }> {
  return z.object({ items: z.array(item), total: z.number() });
}

/** One page of a list that is held in memory. */
export function pageOf<T>(all: readonly T[], { limit, offset }: Paging): Page<T> {
  return { items: all.slice(offset, offset + limit), total: all.length };
}
