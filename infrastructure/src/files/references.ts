import { join, raw, sql } from '../database/sql.ts';

/** By table, the column that can hold a file's id: by itself, or in Markdown that shows an image. */
const HOLDERS = {
  competition_announcements: 'text',
  competitions: 'settings',
  content: 'document',
  content_revisions: 'document',
  posts: 'body',
  products: 'image_id',
  settings: 'value',
  users: 'avatar_url',
  webinars: 'description',
};

const TEXTS = Object.entries(HOLDERS).map(([table, column]) => raw(`SELECT "${column}"::text FROM ${table}`));

/** Every id that something refers to, among other digests. */
export const REFERRED_IDS = sql`
  SELECT digest[1] FROM (${join(TEXTS, ' UNION ALL ')}) AS held (text), regexp_matches(text, '[0-9a-f]{64}', 'g') AS digest`;
