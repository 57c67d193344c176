import { findPostgres, isAvailable, startPostgres } from "@agent-wait/services";
import pg from "pg";
import { afterAll, onTestFinished } from "vitest";

// Importing this starts a server, if there is one to start, and stops it when the test file ends.
export const available = isAvailable("PostgreSQL", findPostgres());
const server = available ? await startPostgres({ fsync: "off" }) : undefined;
afterAll(() => server?.stop());

export function createDatabase(): Promise<string> {
  return server!.createDatabase();
}

/** A pool that ends with the test. */
export function connect(url: string = server!.url, options: pg.PoolConfig = {}): pg.Pool {
  const pool = new pg.Pool({ connectionString: url, ...options });
  // A connection that is still closing when the server stops reports that here.
  pool.on("error", () => {});
  onTestFinished(() => pool.end());
  return pool;
}

export function newTable(): string {
  return `t_${crypto.randomUUID().replaceAll("-", "")}`;
}
