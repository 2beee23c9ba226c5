import type { KevEntry, NvdRecord } from '@hisn/application/threats/records.ts';
import { foldForSearch, severityOfScore } from '@hisn/domain';
import type { Database } from '../database/database.ts';
import { json, sql } from '../database/sql.ts';

const BATCH = 500;

/** One statement may not change a row twice, so of several records with one id, only the last counts. */
function batchesOf<Item extends { readonly id: string }>(items: readonly Item[]): Item[][] {
  const unique = [...new Map(items.map((item) => [item.id, item])).values()];
  return Array.from({ length: Math.ceil(unique.length / BATCH) }, (_, at) =>
    unique.slice(at * BATCH, (at + 1) * BATCH),
  );
}

function nvdRow({
  id,
  description,
  metric,
  weaknesses,
  products,
  references,
  hasPatch,
  isListed,
  publishedAt,
  modifiedAt,
}: NvdRecord): object {
  const score = metric?.score ?? null;
  return {
    id,
    nvd: {
      description,
      weaknesses,
      products,
      references,
      cvss: metric && { version: metric.version, vector: metric.vector },
    },
    score,
    severity: severityOfScore(score),
    status: isListed ? 'active' : hasPatch ? 'patched' : null,
    published: publishedAt,
    modified: modifiedAt,
    words: foldForSearch([id, description, ...products, ...weaknesses].join(' ')),
  };
}

export async function saveNvd(db: Database, records: readonly NvdRecord[]): Promise<void> {
  const oldestFirst = records.toSorted(
    (a, b) => Number((a.modifiedAt ?? '') > (b.modifiedAt ?? '')) - Number((a.modifiedAt ?? '') < (b.modifiedAt ?? '')),
  );
  for (const batch of batchesOf(oldestFirst)) {
    // A rejected record stays as a bare row, which no list shows, so that an older file cannot bring it back.
    const rows = batch.map((record) =>
      record.isRejected ? { id: record.id, modified: record.modifiedAt } : nvdRow(record),
    );
    await db.run(sql`
      INSERT INTO vulnerabilities AS old (id, nvd, score, severity, nvd_status, published_at, modified_at, nvd_words)
      SELECT id, nvd, score, coalesce(severity, 'unknown'), status, published, modified, coalesce(words, '')
      FROM jsonb_to_recordset(${json(rows)}) AS given (
        id text, nvd jsonb, score float8, severity text, status text, published timestamptz, modified timestamptz, words text)
      ON CONFLICT (id) DO UPDATE SET
        nvd = excluded.nvd, score = excluded.score, severity = excluded.severity, nvd_status = excluded.nvd_status,
        published_at = excluded.published_at, modified_at = excluded.modified_at, nvd_words = excluded.nvd_words
      WHERE old.modified_at IS NULL OR excluded.modified_at >= old.modified_at`);
  }
}

export async function saveKev(db: Database, entries: readonly KevEntry[], isWhole: boolean): Promise<KevEntry[]> {
  const ids = entries.map(({ id }) => id);
  const held = await db.rows<{ id: string }>(sql`
    SELECT id FROM vulnerabilities WHERE exploited_since IS NOT NULL AND id = ANY (${ids}::text[])`);
  const known = new Set(held.map(({ id }) => id));
  const batches = batchesOf(entries);
  for (const batch of batches) {
    const rows = batch.map(({ id, addedOn, ...kev }) => ({
      id,
      kev,
      added: addedOn,
      words: foldForSearch([id, kev.name, kev.vendor, kev.product, kev.description, ...kev.weaknesses].join(' ')),
    }));
    await db.run(sql`
      INSERT INTO vulnerabilities (id, kev, exploited_since, kev_words)
      SELECT id, kev, added, words FROM jsonb_to_recordset(${json(rows)}) AS given (id text, kev jsonb, added date, words text)
      ON CONFLICT (id) DO UPDATE SET kev = excluded.kev, exploited_since = excluded.exploited_since, kev_words = excluded.kev_words`);
  }
  if (isWhole) {
    await db.run(sql`
      UPDATE vulnerabilities SET kev = NULL, exploited_since = NULL, kev_words = ''
      WHERE exploited_since IS NOT NULL AND id <> ALL (${ids}::text[])`);
  }
  return batches.flat().filter(({ id }) => !known.has(id));
}
