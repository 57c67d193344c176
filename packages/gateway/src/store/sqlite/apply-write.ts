import type { SQLInputValue, StatementSync } from "node:sqlite";
import type { Write, WriteResult } from "../store.ts";

const SQL = {
  held: `
    select exists (
      select 1 from jobs next where next.lane = job.lane and next.id <> job.id and next.failure is null
    ) as followed
    from jobs job where id = :id and (lease = :lease or (:lease is null and failure is not null))`,
  insert: `
    insert into questions
      (id, version, status, position, due_at, closed_at, state, created_at, labels, search, envelope)
    values
      (:id, :version, :status, :position, :due_at, :closed_at, :state, :created_at, :labels, :search, :envelope)
    on conflict do nothing`,
  update: `
    update questions
    set version = :version, status = :status, position = :position, due_at = :due_at,
      closed_at = :closed_at, state = :state
    where id = :id and version = :version - 1`,
  receipt: "insert into receipts (id, at) values (:key, :at) on conflict do nothing",
  finish: "delete from jobs where id = :id",
  release: `
    update jobs
    set lease = null, available_at = :available_at, failure = :failure,
      attempts = case when :lease is null then 0 else attempts end
    where id = :id`,
  unlist: "delete from audience where name = :name and position = :position",
  list: "insert into audience (name, position, question) values (:name, :position, :key)",
  event: "insert into events (question, at, entry) values (:key, :at, :entry)",
  job: `
    insert into jobs (id, kind, queue, lane, question, available_at, payload)
    values (:id, :kind, :queue, :lane, :question, :available_at, :payload)`,
  offer: `
    update jobs as job set lease = :lease, available_at = :until, attempts = 1
    where id = :id and not exists (
      select 1 from jobs other where other.lane = job.lane and other.id <> job.id and other.failure is null)`,
};

/** Stores one write inside the batch's transaction. Every condition is checked before any change. */
export function applyWrite(prepare: (sql: string) => StatementSync, write: Write): WriteResult {
  const { key, insert, update, receipt, settle, offer } = write;
  const changes = (sql: string, row: object): boolean =>
    prepare(sql).run(row as Record<string, SQLInputValue>).changes > 0;

  const held = settle && prepare(SQL.held).get({ id: settle.id, lease: settle.lease });
  if (settle && !held) return "lease-lost";
  if (insert && !changes(SQL.insert, insert)) return "conflict";
  if (update && !changes(SQL.update, update)) return "conflict";
  if (receipt && !changes(SQL.receipt, { key, ...receipt })) return "conflict";

  if (settle) {
    const done = settle.available_at === null && settle.failure === null;
    if (done) changes(SQL.finish, { id: settle.id });
    else changes(SQL.release, settle);
  }
  for (const row of write.unlist ?? []) changes(SQL.unlist, row);
  for (const row of write.list ?? []) changes(SQL.list, { key, ...row });
  for (const row of write.events ?? []) changes(SQL.event, { key, ...row });
  for (const row of write.jobs ?? []) changes(SQL.job, row);
  if (offer && changes(SQL.offer, offer)) return "leased";
  return held?.followed ? "unblocked" : "saved";
}
