import { randomUUID } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPostgres, type Postgres } from "@agent-wait/services";
import type { Sizes } from "../sizes.ts";
import { progress } from "./progress.ts";
import { sql } from "./sql.ts";

export const STORES = ["PostgreSQL", "SQLite"] as const;
export type StoreKind = (typeof STORES)[number];

// PostgreSQL's defaults, with those that durability rests on spelt out.
const POSTGRES = {
  fsync: "on",
  synchronous_commit: "on",
  full_page_writes: "on",
  // Counts queries, in only those databases that turn it on.
  shared_preload_libraries: "pg_stat_statements",
  "pg_stat_statements.track": "none",
};

/** The files, servers and processes of one scenario. None of them outlives it. */
export class Rig {
  readonly sizes: Sizes;
  readonly folder: string = mkdtempSync(join(tmpdir(), "agent-wait-bench-"));
  readonly #cleanups: (() => Promise<unknown>)[] = [() => rm(this.folder, { recursive: true })];
  #postgres: Promise<Postgres> | undefined;

  private constructor(sizes: Sizes) {
    this.sizes = sizes;
  }

  static async run<Result>(sizes: Sizes, scenario: (rig: Rig) => Promise<Result>): Promise<Result> {
    const rig = new Rig(sizes);
    const interrupted = (): void => void rig.#close().finally(() => process.exit(130));
    process.once("SIGINT", interrupted).once("SIGTERM", interrupted);
    try {
      return await scenario(rig);
    } finally {
      await rig.#close();
      process.off("SIGINT", interrupted).off("SIGTERM", interrupted);
    }
  }

  defer(cleanup: () => Promise<unknown>): void {
    this.#cleanups.push(cleanup);
  }

  /** The URL of an empty store. */
  async newStore(kind: StoreKind): Promise<string> {
    if (kind === "SQLite") return `sqlite:${join(this.folder, `${randomUUID()}.db`)}`;
    this.#postgres ??= this.#startPostgres();
    return (await this.#postgres).createDatabase();
  }

  async #startPostgres(): Promise<Postgres> {
    const postgres = await startPostgres(POSTGRES);
    this.defer(() => postgres.stop());
    const [row] = await sql<{ server_version: string }>(postgres.url, "show server_version");
    progress(`started PostgreSQL ${row?.server_version}`);
    return postgres;
  }

  async #close(): Promise<void> {
    while (this.#cleanups.length > 0) await this.#cleanups.pop()?.();
  }
}
