import {
  BaseAnnounce,
  type AnnounceOptions,
  type Envelope,
  type Transition,
} from "@agent-wait/core";
import { digest, parseOrThrow } from "@agent-wait/core/kit";
import type { Pool } from "pg";
import { z } from "zod";
import { poolField, storable, Table, tableField, type TableDefinition } from "./table.ts";

export interface PostgresAnnounceOptions extends AnnounceOptions {
  /** `name` or `schema.name`. `"agent_wait_announcements"` by default. */
  readonly table?: string;
}

const optionsSchema = z.object({
  pool: poolField,
  table: tableField.default("agent_wait_announcements"),
});

// `json` keeps text exactly as it came. `jsonb` would refuse a question that holds a NUL.
const QUESTIONS: TableDefinition = {
  kind: "questions",
  create: (table) => `
    create table ${table} (
      id text primary key,
      thread_id text not null,
      question_id text not null,
      agent text,
      status text not null default 'open' check (status in ('open', 'closed')),
      expires_at timestamptz,
      created_at timestamptz not null default now(),
      closed_at timestamptz,
      envelope json not null,
      applied json
    );
    create index on ${table} (thread_id);
    create index on ${table} (expires_at) where status = 'open'`,
};

/** Keeps a row for each question: `open` when it is asked, `closed` once the run has moved on. */
export class PostgresAnnounce extends BaseAnnounce {
  readonly #table: Table;

  constructor(pool: Pool, options: PostgresAnnounceOptions = {}) {
    super(options);
    const summary = "The options of PostgresAnnounce are not valid.";
    const { table } = parseOrThrow(optionsSchema, { ...options, pool }, "invalid_options", summary);
    this.#table = new Table(pool, table, QUESTIONS);
  }

  /** Creates the table, or checks its format. The first announcement does so if nothing else has. */
  setup(): Promise<void> {
    return this.#table.setup();
  }

  protected async deliver(envelope: Envelope, transition: Transition): Promise<void> {
    const id = digest(envelope.thread_id, envelope.question_id);
    await (transition === "created" ? this.#open(id, envelope) : this.#close(id, envelope));
  }

  /** A republished question is the same question, so only its first announcement writes. */
  #open(id: string, envelope: Envelope): Promise<unknown> {
    const { thread_id, question_id, agent, expires_at } = envelope;
    const names = [thread_id, question_id, agent].map((name) => name && storable(name));
    return this.#table.query(
      `insert into ${this.#table.name} (id, thread_id, question_id, agent, expires_at, envelope)
       values ($1, $2, $3, $4, $5, $6)
       on conflict do nothing`,
      [id, ...names, expires_at, JSON.stringify(envelope)],
    );
  }

  #close(id: string, { applied }: Envelope): Promise<unknown> {
    return this.#table.query(
      `update ${this.#table.name} set status = 'closed', closed_at = now(), applied = $2
       where id = $1 and status = 'open'`,
      [id, applied && JSON.stringify(applied)],
    );
  }
}
