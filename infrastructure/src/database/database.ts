import { AsyncLocalStorage } from 'node:async_hooks';
import type pg from 'pg';
import type { DataSource, EntitySchema, ObjectLiteral, QueryRunner, Repository } from 'typeorm';
import type { Prepared, Sql } from './sql.ts';

type Query = Sql | Prepared;

interface Transaction {
  readonly runner: QueryRunner;
  readonly client: pg.PoolClient;
  readonly afterCommit: Set<() => void | Promise<void>>;
  /** Timers and promises started inside a transaction inherit it, and may outlive it. */
  open: boolean;
}

const camelCased = new Map<string, string>();

function camelCase(column: string): string {
  const name = camelCased.get(column) ?? column.replace(/_([a-z0-9])/g, (_, letter: string) => letter.toUpperCase());
  camelCased.set(column, name);
  return name;
}

function rowReader<Row>(fields: pg.FieldDef[], from: number): (values: unknown[]) => Row {
  const keys = fields.slice(from).map(({ name }) => camelCase(name));
  return (values) => {
    const row: Record<string, unknown> = {};
    keys.forEach((key, index) => (row[key] = values[from + index]));
    return row as Row;
  };
}

/** A lost connection also rejects its query, but its `error` event would end the process if nothing listened. */
const failsTheQuery = (): void => undefined;

/** Either database, behind one set of calls. A query made inside `atomically` joins that transaction. */
export class Database {
  private readonly transactions = new AsyncLocalStorage<Transaction>();
  private readonly pool: pg.Pool;
  private openTransactions = 0;

  constructor(readonly source: DataSource) {
    this.pool = (source.driver as unknown as { master: pg.Pool }).master;
  }

  /** Tells the current transaction from others. Null outside one. */
  get transaction(): object | null {
    return this.current();
  }

  /** The rows, with their columns' names in camelCase. */
  async rows<Row>(query: Query): Promise<Row[]> {
    const { fields, rows } = await this.send(query);
    return rows.map(rowReader<Row>(fields, 0));
  }

  /** Each row's first column, and the rest as a row. */
  async keyedRows<Key, Row>(query: Query): Promise<[Key, Row][]> {
    const { fields, rows } = await this.send(query);
    const read = rowReader<Row>(fields, 1);
    return rows.map((values) => [values[0] as Key, read(values)]);
  }

  /** The first row, if there is one. */
  async row<Row>(query: Query): Promise<Row | null> {
    return (await this.rows<Row>(query))[0] ?? null;
  }

  /** The row of a query that always has one. */
  async one<Row>(query: Query): Promise<Row> {
    const row = await this.row<Row>(query);
    if (row === null) throw new Error('A query that must give a row gave none.');
    return row;
  }

  /** The first column of the first row, for a query that always has one. */
  async value<Value>(query: Query): Promise<Value> {
    return (await this.send(query)).rows[0]?.[0] as Value;
  }

  /** Returns how many rows it changed. */
  async run(query: Query): Promise<number> {
    return (await this.send(query)).rowCount ?? 0;
  }

  repository<Entity extends ObjectLiteral>(entity: EntitySchema<Entity>): Repository<Entity> {
    return (this.current()?.runner.manager ?? this.source.manager).getRepository(entity);
  }

  async atomically<T>(work: () => Promise<T>): Promise<T> {
    if (this.current()) return work();
    const runner = this.source.createQueryRunner();
    const transaction: Transaction = { runner, client: await runner.connect(), afterCommit: new Set(), open: true };
    let result: T;
    this.openTransactions++;
    try {
      await runner.startTransaction();
      result = await this.transactions.run(transaction, work);
      await runner.commitTransaction();
    } catch (error) {
      // A lost connection cannot roll back, and the first error is the one that names the cause.
      await runner.rollbackTransaction().catch(() => undefined);
      throw error;
    } finally {
      transaction.open = false;
      // While it is on, it slows every promise in the process.
      if (--this.openTransactions === 0) this.transactions.disable();
      await runner.release();
    }
    for (const effect of transaction.afterCommit) await effect();
    return result;
  }

  /** Runs `effect` once the current transaction has committed (once, however often it is given), or now outside one. */
  async afterCommit(effect: () => void | Promise<void>): Promise<void> {
    const transaction = this.current();
    if (transaction) transaction.afterCommit.add(effect);
    else await effect();
  }

  private current(): Transaction | null {
    const transaction = this.transactions.getStore();
    return transaction?.open ? transaction : null;
  }

  private async send(query: Query): Promise<pg.QueryArrayResult> {
    const name = 'name' in query ? query.name : undefined;
    const config = { name, text: query.text, values: query.values, rowMode: 'array' } as const;
    const transaction = this.current();
    if (transaction) return transaction.client.query(config);

    // Not `pool.query`, which throws its connection away after any error, even a refused duplicate.
    const client = await this.pool.connect();
    client.on('error', failsTheQuery);
    try {
      return await client.query(config);
    } finally {
      client.off('error', failsTheQuery);
      client.release();
    }
  }
}
