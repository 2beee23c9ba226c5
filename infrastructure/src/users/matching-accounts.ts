import type { Database } from '../database/database.ts';
import { sql, type Sql } from '../database/sql.ts';

const FEW = 2000;

/**
 * Holds when `column` is the id of a row of `users` that meets `condition`. The planner cannot tell how many accounts a
 * search finds, and guesses a plan that is slow for few and for many, so this looks first.
 */
export async function matchingAccounts(db: Database, column: Sql, condition: Sql): Promise<Sql> {
  const found = sql`SELECT id FROM users WHERE ${condition}`;
  const ids = await db.value<string[]>(sql`SELECT ARRAY(${found} LIMIT ${FEW + 1})::text[]`);
  // `coalesce` hides the column's index, which would be read once for each of many accounts.
  return ids.length <= FEW ? sql`${column} = ANY(${ids}::uuid[])` : sql`coalesce(${column}) IN (${found})`;
}
