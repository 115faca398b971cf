import type { Results } from '@electric-sql/pglite';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';
import { Turns } from './turns.ts';

export interface Backend {
  query<Row>(statement: string, parameters: unknown[]): Promise<Results<Row>>;
  close(): Promise<void>;
}

const isMove = (statement: string) => statement.includes('append_events');

/** Takes a turn for each statement, or one for a whole transaction. */
class Connection implements DatabaseConnection {
  readonly #backend: Backend;
  readonly #turns: Turns;
  #isInTransaction = false;

  constructor(backend: Backend, turns: Turns) {
    this.#backend = backend;
    this.#turns = turns;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const needsTurn = !this.#isInTransaction;
    if (needsTurn) await this.#turns.take({ isUrgent: isMove(sql) });
    try {
      const { rows, affectedRows = 0 } = await this.#backend.query<Row>(sql, [...parameters]);
      return { rows, numAffectedRows: BigInt(affectedRows) };
    } finally {
      if (needsTurn) this.#turns.release();
    }
  }

  streamQuery(): never {
    throw new Error('The embedded database does not stream. Read in pieces instead.');
  }

  async run(statement: string): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(statement));
  }

  async begin(): Promise<void> {
    await this.#turns.take();
    this.#isInTransaction = true;
    await this.run('begin');
  }

  release(): void {
    if (this.#isInTransaction) this.#turns.release();
    this.#isInTransaction = false;
  }
}

function driverOf(backend: Backend): Driver {
  const turns = new Turns();
  return {
    init: async () => {},
    acquireConnection: async () => new Connection(backend, turns),
    beginTransaction: (connection: Connection) => connection.begin(),
    commitTransaction: (connection: Connection) => connection.run('commit'),
    rollbackTransaction: (connection: Connection) => connection.run('rollback'),
    releaseConnection: async (connection: Connection) => connection.release(),
    async destroy() {
      await turns.take();
      await backend.close().finally(() => turns.release());
    },
  };
}

export const embeddedDialect = (backend: Backend): Dialect => ({
  createDriver: () => driverOf(backend),
  createAdapter: () => new PostgresAdapter(),
  createQueryCompiler: () => new PostgresQueryCompiler(),
  createIntrospector: (db) => new PostgresIntrospector(db),
});
