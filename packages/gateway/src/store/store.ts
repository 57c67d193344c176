import type { Clock } from "@agent-wait/core";

/**
 * A value in a query. Text from outside reaches a column only as JSON or as a digest, so that NULs
 * and lone surrogates are kept faithfully by both stores. Times are milliseconds since the epoch.
 */
export type Param = string | number | null | readonly string[];

/** The few places where the SQL that both stores share has to differ. */
export interface Dialect {
  /** The column type of a rising integer primary key. */
  readonly serial: string;
  /** The column type of text that compares byte by byte. */
  readonly key: string;
  /** Ends a table whose rows are only ever found through its primary key. */
  readonly clustered: string;
  /** Ends a table whose rows are a few kilobytes, and not worth compressing. */
  readonly roomy: string;
  /** Ends a select of rows that racing claimers should pass over and not wait for. */
  readonly skipLocked: string;
  /** A table with one column, `value`, made from a parameter that is a list. */
  list(param: string): string;
}

/** The columns of a question that change as it does. */
export interface QuestionRow {
  readonly id: string;
  readonly version: number;
  readonly status: string;
  readonly position: string;
  readonly due_at: number | null;
  readonly closed_at: number | null;
  readonly state: string;
}

export interface NewQuestionRow extends QuestionRow {
  readonly created_at: number;
  readonly labels: string;
  readonly search: string;
  readonly envelope: string;
}

/** Lists a question for a user or a channel. */
export interface AudienceRow {
  readonly name: string;
  readonly position: string;
}

export interface EventRow {
  readonly at: number;
  readonly entry: string;
}

/** A start, a reply or a notification. Jobs of one lane are handed out in order, one at a time. */
export interface JobRow {
  readonly id: string;
  readonly kind: "start" | "reply" | "notification";
  readonly queue: string;
  readonly lane: string;
  readonly question: string | null;
  readonly available_at: number;
  readonly payload: string;
}

/** Ends a claim on a job, or revives a failed one. */
export interface Settlement {
  readonly id: string;
  /** The lease that the job must still be under; `null` means that it must have failed. */
  readonly lease: string | null;
  /** When to hand it out again. With neither this nor `failure`, the job is done and deleted. */
  readonly available_at: number | null;
  readonly failure: string | null;
}

/** The first lease on a job that is being queued. It is granted only if the job's lane is empty. */
export interface Offer {
  readonly id: string;
  readonly lease: string;
  readonly until: number;
}

/** Changes that are stored together or not at all. */
export interface Write {
  /** The question's id, or else the job's. No two writes of a batch have the same. */
  readonly key: string;
  /** Conflicts if the question exists. */
  readonly insert?: NewQuestionRow;
  /** Conflicts unless the stored version is the one before this. */
  readonly update?: QuestionRow;
  /** Conflicts if a write with this key has left a receipt before. */
  readonly receipt?: { readonly at: number };
  readonly settle?: Settlement;
  readonly unlist?: readonly AudienceRow[];
  readonly list?: readonly AudienceRow[];
  readonly events?: readonly EventRow[];
  readonly jobs?: readonly JobRow[];
  /** For one of `jobs`, in a write with no `settle`. No two offers of a batch are for one lane. */
  readonly offer?: Offer;
}

export type WriteResult =
  | "saved"
  /** Saved, and the offer was granted. */
  | "leased"
  /** Saved, and the settled job's lane has another job waiting behind it. */
  | "unblocked"
  | "conflict"
  | "lease-lost";

/** What SQLite and PostgreSQL each implement. Everything else in this folder is written over it. */
export interface Store {
  readonly dialect: Dialect;
  /** The time that everyone who shares this store agrees on. */
  readonly clock: Clock;
  /** How many batches of one kind are worth having in flight. */
  readonly batchesAtOnce: number;
  /** Runs one statement, durably. Parameters are written `$1`, `$2` and so on. */
  query<Row>(sql: string, params?: readonly Param[]): Promise<Row[]>;
  /** Stores a batch in one durable commit. Each write succeeds or fails by itself. */
  commit(writes: readonly Write[]): Promise<WriteResult[]>;
  /** Hints to other replicas that `topic` is worth a look. Hints may be merged or lost. */
  broadcast(topic: string): void;
  onBroadcast(listener: (topic: string) => void): void;
  close(): Promise<void>;
}
