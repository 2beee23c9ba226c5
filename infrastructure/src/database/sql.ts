import sql, { raw, type Sql } from 'sql-template-tag';

export { default as sql, empty, join, raw, type Sql } from 'sql-template-tag';

/** A jsonb parameter. Without it, the driver would send an array as a PostgreSQL array. */
export function json(value: unknown): Sql {
  return sql`${JSON.stringify(value ?? null)}::jsonb`;
}

/**
 * A few rows for a FROM clause, with `columns` as in a table's definition, and `ordinality` counting from 1. The condition
 * always holds. It makes the planner expect one row, so it looks each up by index and keeps one plan for every call.
 */
export function fewRows(rows: readonly object[], columns: string): Sql {
  return sql`(
    SELECT * FROM ROWS FROM (jsonb_to_recordset(${json(rows)}) AS (${raw(columns)})) WITH ORDINALITY
    WHERE ordinality * 0 = 0)`;
}

/** A subquery's rows as one JSON column. Its names stay as written, so give it camelCase aliases. */
export function jsonRows(query: Sql): Sql {
  return sql`(SELECT coalesce(json_agg(item), '[]') FROM (${query}) AS item)`;
}

/** A query that each connection plans once. For busy queries whose text never varies. */
export interface Prepared {
  readonly name: string;
  readonly text: string;
  readonly values: unknown[];
}

const statementNames = new Map<string, string>();

export function prepared({ text, values }: Sql): Prepared {
  const name = statementNames.get(text) ?? `hisn_${statementNames.size}`;
  statementNames.set(text, name);
  return { name, text, values };
}
