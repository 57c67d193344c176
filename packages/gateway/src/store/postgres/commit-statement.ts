import type { Write, WriteResult } from "../store.ts";
import { textArray } from "./text-array.ts";

/** One kind of change. Its rows travel as an array for each column, and `key` leads them all. */
interface Part {
  readonly name: string;
  readonly columns: Readonly<Record<string, "text" | "int" | "bigint">>;
  rows(write: Write): object | readonly object[] | undefined;
}

const CHANGING = {
  version: "int",
  status: "text",
  position: "text",
  due_at: "bigint",
  closed_at: "bigint",
  state: "text",
} as const;
const FIXED = { created_at: "bigint", labels: "text", search: "text", envelope: "text" } as const;
const LISTED = { name: "text", position: "text" } as const;

const PARTS: readonly Part[] = [
  {
    name: "settles",
    columns: { id: "text", lease: "text", available_at: "bigint", failure: "text" },
    rows: (write) => write.settle,
  },
  { name: "inserts", columns: { ...CHANGING, ...FIXED }, rows: (write) => write.insert },
  { name: "updates", columns: CHANGING, rows: (write) => write.update },
  { name: "new_receipts", columns: { at: "bigint" }, rows: (write) => write.receipt },
  { name: "unlists", columns: LISTED, rows: (write) => write.unlist },
  { name: "lists", columns: LISTED, rows: (write) => write.list },
  { name: "new_events", columns: { at: "bigint", entry: "text" }, rows: (write) => write.events },
  {
    name: "new_jobs",
    columns: {
      id: "text",
      kind: "text",
      queue: "text",
      lane: "text",
      question: "text",
      available_at: "bigint",
      payload: "text",
      lease: "text",
      until: "bigint",
    },
    rows: ({ jobs, offer }) =>
      jobs?.map((job) => (job.id === offer?.id ? { ...job, ...offer } : job)),
  },
];

/** A row of the statement's result: a write that was saved, or whose job was still held. */
export interface CommitRow {
  readonly key: string;
  readonly result: WriteResult;
}

const statements = new Map<string, string>();

/**
 * A whole batch as one statement: one round trip and one commit, with no transaction left open
 * for a frozen process to hold. It names only the tables that this batch touches.
 */
export function commitStatement(writes: readonly Write[]): { sql: string; params: unknown[] } {
  // Replicas that lock rows in one order seldom deadlock.
  const sorted = writes.toSorted((a, b) => (a.key < b.key ? -1 : 1));
  const used: Part[] = [];
  const params: unknown[] = [];
  for (const part of PARTS) {
    const keys: string[] = [];
    const rows: Record<string, unknown>[] = [];
    for (const write of sorted) {
      for (const row of [part.rows(write) ?? []].flat()) {
        keys.push(write.key);
        rows.push(row as Record<string, unknown>);
      }
    }
    if (rows.length === 0) continue;
    used.push(part);
    params.push(textArray(keys));
    for (const [name, type] of Object.entries(part.columns)) {
      const values = rows.map((row) => row[name] ?? null);
      params.push(type === "text" ? textArray(values as (string | null)[]) : values);
    }
  }
  const shape = used.map(({ name }) => name).join();
  const sql = statements.get(shape) ?? compose(used);
  statements.set(shape, sql);
  return { sql, params };
}

function compose(parts: readonly Part[]): string {
  let param = 0;
  const inputs = parts.map(({ name, columns }) => {
    const arrays = ["text", ...Object.values(columns)].map((type) => `$${++param}::${type}[]`);
    const names = ["key", ...Object.keys(columns)].join(", ");
    return `${name} (${names}) as (select * from unnest(${arrays.join(", ")}))`;
  });
  const given = (name: string, sql: string, otherwise = ""): string =>
    parts.some((part) => part.name === name) ? sql : otherwise;
  const joined = (separator: string, ...pieces: string[]): string =>
    pieces.filter(Boolean).join(separator);
  // `is true` keeps this a hashed lookup. As a join it would be quadratic in the size of the batch.
  const isSaved = "(key in (select key from saved)) is true";

  // `offset 0` keeps this a probe of the lane's index. Hashed, it would read every job there is.
  const isLaneEmpty =
    "not exists (select from jobs other where other.lane = job.lane and other.failure is null offset 0)";

  // Conditions come first. `saved` gathers the writes that met theirs, and the rest follows it.
  const steps = joined(
    ",\n",
    ...inputs,
    given(
      "settles",
      `held as (
        select s.*, exists (
          select from jobs next where next.lane = job.lane and next.id <> job.id and next.failure is null
        ) as followed
        from settles s join jobs job on job.id = s.id
        where job.lease = s.lease or (s.lease is null and job.failure is not null)
        for update of job)`,
    ),
    given(
      "inserts",
      `inserted as (
        insert into questions
          (id, version, status, position, due_at, closed_at, state, created_at, labels, search, envelope)
        select * from inserts on conflict do nothing returning id)`,
    ),
    given(
      "updates",
      `updated as (
        update questions q
        set version = u.version, status = u.status, position = u.position, due_at = u.due_at,
          closed_at = u.closed_at, state = u.state
        from updates u
        where q.id = u.key and q.version = u.version - 1
          ${given("settles", "and u.key not in (select key from settles except select key from held)")}
        returning q.id)`,
    ),
    given(
      "new_receipts",
      `received as (
        insert into receipts (id, at) select * from new_receipts on conflict do nothing returning id)`,
    ),
    `saved (key) as (${joined(
      " union all ",
      given("inserts", "select id from inserted"),
      given("updates", "select id from updated"),
      given("new_receipts", "select id from received"),
      given(
        "settles",
        `select key from held ${given("updates", "where key not in (select key from updates)")}`,
      ),
    )})`,
    given(
      "settles",
      `finished as (
        delete from jobs using held h
        where jobs.id = h.id and h.available_at is null and h.failure is null and ${isSaved}),
      released as (
        update jobs
        set lease = null, available_at = h.available_at, failure = h.failure,
          attempts = case when h.lease is null then 0 else attempts end
        from held h
        where jobs.id = h.id and (h.available_at is not null or h.failure is not null) and ${isSaved})`,
    ),
    given(
      "unlists",
      `unlisted as (
        delete from audience a using unlists u
        where a.name = u.name and a.position = u.position and ${isSaved})`,
    ),
    given(
      "lists",
      `listed as (insert into audience (question, name, position) select * from lists where ${isSaved})`,
    ),
    given(
      "new_events",
      `audited as (insert into events (question, at, entry) select * from new_events where ${isSaved})`,
    ),
    given(
      "new_jobs",
      `arrivals as (
        select *, lease is not null and ${isLaneEmpty} as granted
        from new_jobs job where ${isSaved}),
      queued as (
        insert into jobs (id, kind, queue, lane, question, payload, lease, available_at, attempts)
        select id, kind, queue, lane, question, payload, case when granted then lease end,
          case when granted then until else available_at end, granted::int
        from arrivals)`,
    ),
  );
  const result = joined(
    ", ",
    given(
      "new_jobs",
      "case when key in (select key from arrivals where granted) then 'leased' end",
    ),
    given("settles", "case when key in (select key from held where followed) then 'unblocked' end"),
    "'saved'",
  );
  return `with ${steps} select key, coalesce(${result}) as result from saved ${given(
    "settles",
    "union all select key, 'conflict' from held where key not in (select key from saved)",
  )}`;
}
