import { randomUUID } from "node:crypto";
import { digest } from "@agent-wait/core/kit";
import type { FailedDelivery, FailureQuery, Page } from "@agent-wait/core/gateway";
import { parameters, toPage } from "./paging.ts";
import type { JobRow, Store } from "./store.ts";

/** A start or a reply for an agent, or a notification for a channel. */
export interface Job<Body = unknown> extends Pick<
  FailedDelivery,
  "id" | "kind" | "target" | "thread_id" | "question"
> {
  readonly body: Body;
}

export interface Lease {
  readonly id: string;
  readonly lease: string;
  readonly attempt: number;
}

export type ClaimedJob<Body = unknown> = Job<Body> & Lease;

/** What a failed job's `failure` column holds. */
export type JobFailure = Pick<FailedDelivery, "failed_at" | "reason" | "detail">;

// A new job must already be available to a replica whose clock is a moment behind.
const CLOCK_SLACK_MS = 1000;

export function agentQueue(agent: string | null): string {
  return digest("agent", agent);
}

export function channelQueue(channel: string | null): string {
  return digest("channel", channel);
}

/** An agent takes each thread's messages in order, and a channel each question's notifications. */
export function toJobRow(job: Job, now: number): JobRow {
  const { id, kind, target, question, thread_id } = job;
  const forChannel = kind === "notification";
  const queue = forChannel ? channelQueue(target) : agentQueue(target);
  const lane = digest(queue, forChannel ? question : thread_id);
  const available_at = now - CLOCK_SLACK_MS;
  return { id, kind, queue, lane, question, available_at, payload: JSON.stringify(job) };
}

/**
 * Leases the jobs at the heads of their lanes, and those whose lease has run out. A failed job is
 * out of its lane. Jobs can become visible out of order, so two claimers may each see a different
 * head; the unique index on leased lanes lets only one of them through.
 *
 * This is a durable commit: a lease that a database crash forgot would put two workers on a thread.
 */
export async function claimJobs<Body>(
  store: Store,
  request: { queue: string; max: number; now: number; leaseMs: number },
): Promise<ClaimedJob<Body>[]> {
  const { queue, max, now, leaseMs } = request;
  const lease = randomUUID();
  const rows = await store.query<{ seq: number; attempts: number; payload: string }>(
    `with heads as materialized (
      select seq from jobs job
      where queue = $1 and available_at <= $2 and (lease is not null or not exists (
        select 1 from jobs other
        where other.lane = job.lane and other.failure is null
          and (other.seq < job.seq or other.lease is not null)))
      order by available_at, seq limit $3 ${store.dialect.skipLocked})
    update jobs set lease = $4, available_at = $5, attempts = attempts + 1
    where seq in (select seq from heads)
    returning seq, attempts, payload`,
    [queue, now, max, lease, now + leaseMs],
  );
  return rows
    .sort((a, b) => a.seq - b.seq)
    .map(({ payload, attempts }) => toClaimed(payload, lease, attempts));
}

export function toClaimed<Body>(payload: string, lease: string, attempt: number): ClaimedJob<Body> {
  return { ...(JSON.parse(payload) as Job<Body>), lease, attempt };
}

/** Resolves to false if someone else has claimed the job since, or it is gone. */
export async function extendLease(store: Store, job: Lease, until: number): Promise<boolean> {
  const rows = await store.query(
    "update jobs set available_at = $1 where id = $2 and lease = $3 returning id",
    [until, job.id, job.lease],
  );
  return rows.length > 0;
}

/** The queue that a failed job is in; `undefined` if there is no such failed job. */
export async function queueOfFailed(store: Store, id: string): Promise<string | undefined> {
  const sql = "select queue from jobs where id = $1 and failure is not null";
  const [row] = await store.query<{ queue: string }>(sql, [id]);
  return row?.queue;
}

export async function listFailures(
  store: Store,
  { question, cursor, limit }: FailureQuery & { readonly limit: number },
): Promise<Page<FailedDelivery>> {
  const { params, bind } = parameters();
  const rows = await store.query<{
    cursor: number;
    attempts: number;
    failure: string;
    payload: string;
  }>(
    `select seq as cursor, attempts, failure, payload from jobs
    where failure is not null
      ${question === undefined ? "" : `and question = ${bind(question)}`}
      ${cursor === undefined ? "" : `and seq < ${bind(Number(cursor))}`}
    order by seq desc limit ${bind(limit + 1)}`,
    params,
  );
  return toPage(rows, limit, ({ payload, attempts, failure }) => {
    const { body: _body, ...job } = JSON.parse(payload) as Job;
    return { ...job, attempts, ...(JSON.parse(failure) as JobFailure) };
  });
}
