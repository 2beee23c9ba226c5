import type { Entitlements, Holdings } from '@hisn/application/access/ports.ts';
import { empty, json, prepared, sql, type Sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';

export interface HoldingsJson {
  readonly started: string[];
  readonly granted: string[];
  readonly slotsUsed: number;
}

/** A learner's holdings as one JSON column, so that a screen's query can include them. */
export function holdingsColumn(learnerId: string | Sql, kind: string, now: Date): Sql {
  return sql`(
    SELECT json_build_object(
      'started', coalesce(array_agg(item_id), '{}'),
      'slotsUsed', count(*) FILTER (WHERE takes_slot),
      'granted', ARRAY(
        SELECT item_id FROM content_grants
        WHERE learner_id = ${learnerId} AND kind = ${kind} AND tstzrange(opens_at, closes_at) @> ${now}::timestamptz))
    FROM content_starts WHERE learner_id = ${learnerId} AND kind = ${kind})`;
}

export function readHoldings({ started, granted, slotsUsed }: HoldingsJson): Holdings {
  return { started: new Set(started), granted: new Set(granted), slotsUsed };
}

/** Records the starts that `rows` gives, so that a feature's own write can include them. */
export const startsStatement = (rows: Sql): Sql =>
  sql`INSERT INTO content_starts (learner_id, kind, item_id, takes_slot, started_at) ${rows} ON CONFLICT DO NOTHING`;

export function startStatement(learnerId: string, kind: string, itemId: string, takesSlot: boolean, now: Date): Sql {
  return startsStatement(sql`VALUES (${learnerId}, ${kind}, ${itemId}, ${takesSlot}, ${now})`);
}

export const createEntitlements = ({ db, clock }: Platform): Entitlements => ({
  of: async (learnerId, kind) =>
    readHoldings(await db.value(prepared(sql`SELECT ${holdingsColumn(learnerId, kind, clock.now())}`))),

  async lock(learnerId) {
    await db.run(sql`SELECT FROM learners WHERE id = ${learnerId} FOR NO KEY UPDATE`);
  },

  async recordStart(learnerId, kind, itemId, takesSlot) {
    await db.run(prepared(startStatement(learnerId, kind, itemId, takesSlot, clock.now())));
  },

  replaceGrants: (source, grants, learnerId) =>
    db.atomically(async () => {
      await db.run(
        sql`DELETE FROM content_grants WHERE source = ${source} ${learnerId ? sql`AND learner_id = ${learnerId}` : empty}`,
      );
      await db.run(sql`
        INSERT INTO content_grants (learner_id, kind, item_id, source, opens_at, closes_at)
        SELECT "learnerId", kind, "itemId", ${source}, "from", until
        FROM jsonb_to_recordset(${json(grants)})
          AS given ("learnerId" uuid, kind text, "itemId" text, "from" timestamptz, until timestamptz)
        ON CONFLICT DO NOTHING`);
    }),
});
