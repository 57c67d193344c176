import { closeSync, openSync } from "node:fs";
import { DatabaseSync, type StatementSync } from "node:sqlite";
import { systemClock } from "@agent-wait/core";
import { sleep } from "@agent-wait/core/kit";
import { CREATE_MIGRATIONS, migrationsAfter, SCHEMA_VERSION } from "../migrations.ts";
import type { Dialect, Param, Store } from "../store.ts";
import { unavailable } from "../unavailable.ts";
import { applyWrite } from "./apply-write.ts";

const BUSY_TIMEOUT_MS = 10_000;
const SQLITE_BUSY = 5;
const MOST_STATEMENTS = 256;

const dialect: Dialect = {
  // Without `autoincrement`, a deleted job's number would be used again.
  serial: "integer primary key autoincrement",
  key: "text",
  clustered: "without rowid",
  roomy: "",
  skipLocked: "",
  list: (param) => `(select value from json_each(${param}))`,
};

export async function openSqlite(path: string): Promise<Store> {
  // The file holds questions and the signing secret. SQLite gives its log the same mode.
  if (path !== ":memory:") createPrivately(path);
  const db = new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS });
  const statements = new Map<string, StatementSync>();

  function prepare(sql: string): StatementSync {
    if (statements.size > MOST_STATEMENTS) statements.clear();
    const statement = statements.get(sql) ?? db.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  function transaction<Result>(work: () => Result): Result {
    db.exec("begin immediate");
    try {
      const result = work();
      db.exec("commit");
      return result;
    } finally {
      if (db.isTransaction) db.exec("rollback");
    }
  }

  try {
    await useWriteAheadLog(db);
    transaction(() => {
      db.exec(CREATE_MIGRATIONS);
      const version = Number(db.prepare(SCHEMA_VERSION).get()?.version);
      for (const sql of migrationsAfter(version, dialect)) db.exec(sql);
    });
  } catch (error) {
    db.close();
    throw error;
  }

  return {
    dialect,
    clock: systemClock,
    batchesAtOnce: 1,
    query: <Row>(sql: string, params: readonly Param[] = []) =>
      attempt(() => prepare(sql).all(Object.fromEntries(params.map(toBinding))) as Row[]),
    commit: (writes) => attempt(() => transaction(() => writes.map((w) => applyWrite(prepare, w)))),
    // Other processes on this file learn of changes from their own heartbeat.
    broadcast: () => {},
    onBroadcast: () => {},
    close: () => attempt(() => db.close()),
  };
}

/**
 * Leaves an existing file unopened: closing any descriptor of it would drop the locks that other
 * connections of this process hold.
 */
function createPrivately(path: string): void {
  try {
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

/** Of processes that switch a new file's journal at once, the losers fail and do not wait. */
async function useWriteAheadLog(db: DatabaseSync): Promise<void> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      return db.exec("pragma journal_mode = wal; pragma synchronous = full");
    } catch (error) {
      const busy = (error as { errcode?: number }).errcode === SQLITE_BUSY;
      if (!busy || Date.now() > deadline) throw error;
      await sleep(systemClock, 20);
    }
  }
}

function toBinding(param: Param, index: number): [string, string | number | bigint | null] {
  const name = `$${index + 1}`;
  // A number is bound as a float, and would turn integer division into the other kind.
  if (typeof param === "number") return [name, BigInt(param)];
  return [name, typeof param === "string" || param === null ? param : JSON.stringify(param)];
}

function attempt<Result>(work: () => Result): Promise<Result> {
  try {
    return Promise.resolve(work());
  } catch (error) {
    return Promise.reject(unavailable(error));
  }
}
