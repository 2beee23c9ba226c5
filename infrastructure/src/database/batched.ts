import type { Database } from './database.ts';
import { alone, gathered } from './gathered.ts';
import { fewRows, prepared, raw, sql, type Sql } from './sql.ts';

/** SQLSTATE class 22: a value that the database cannot take. */
const isBadValue = (error: unknown): boolean => /^22/.test(String((error as { code?: string } | null)?.code));

/**
 * Answers with one query all those who ask while the one before is under way. A round trip costs far more than a small
 * read, so a busy server does much less work, and an idle one none more. Nothing is kept: each answer is read after its
 * question was asked. Inside a transaction the question goes alone, so that it sees that transaction's work.
 */
export function batched<Ask, Answer>(
  db: Database,
  answerAll: (asks: Ask[]) => Promise<Answer[]>,
): (ask: Ask) => Promise<Answer> {
  const withOthers = gathered<Ask, Answer>((asks) =>
    answerAll(asks).catch((error: unknown) => {
      // One caller's bad value must not fail the others.
      if (asks.length > 1 && isBadValue(error)) return asks.map((ask) => alone(answerAll, ask));
      throw error;
    }),
  );
  return (ask) => (db.transaction ? alone(answerAll, ask) : withOthers(ask));
}

/**
 * Reads the rows of many keys with one query. `types` gives each part of a key an SQL type, and `query` is written for
 * one key, with those parts in the place of values.
 */
export function rowsOfEach<Row, Part extends string>(
  db: Database,
  types: Record<Part, string>,
  query: (key: Record<Part, Sql>) => Sql,
): (keys: Record<Part, unknown>[]) => Promise<Row[][]> {
  const parts = Object.entries<string>(types);
  const columns = parts.map(([name, type]) => `"${name}" ${type}`).join(', ');
  const key = Object.fromEntries(parts.map(([name]) => [name, raw(`asked."${name}"`)])) as Record<Part, Sql>;

  return async (keys) => {
    // OFFSET keeps the planner from turning many small look-ups into a scan.
    const rows = await db.keyedRows<number, Row>(
      prepared(sql`
        SELECT asked.ordinality, found.*
        FROM ${fewRows(keys, columns)} AS asked, LATERAL (${query(key)} OFFSET 0) AS found`),
    );
    const answers = keys.map((): Row[] => []);
    for (const [ordinality, row] of rows) answers[ordinality - 1]?.push(row);
    return answers;
  };
}

/** A busy read, batched. */
export function batchedRows<Row, Part extends string>(
  db: Database,
  types: Record<Part, string>,
  query: (key: Record<Part, Sql>) => Sql,
): (key: Record<Part, unknown>) => Promise<Row[]> {
  return batched(db, rowsOfEach<Row, Part>(db, types, query));
}
