import type { Issue } from "@agent-wait/core";
import { timestamp } from "@agent-wait/core/kit";
import type { Actor } from "@agent-wait/core/gateway";
import type { Context } from "../engine/context.ts";
import type { Ledger } from "../engine/ledger.ts";
import { GatewayError } from "../errors.ts";
import { noSuchFailure, type DeliveryCommand } from "../lifecycle/delivery.ts";
import { questionOfReply } from "../lifecycle/identity.ts";
import type { Decision } from "../lifecycle/lifecycle.ts";
import {
  claimJobs,
  extendLease,
  queueOfFailed,
  type ClaimedJob,
  type JobFailure,
  type Lease,
} from "../store/jobs.ts";
import type { Settlement, WriteResult } from "../store/store.ts";

/** An attempt that did not succeed. */
export interface Setback {
  readonly reason: string;
  readonly detail: string;
  readonly retry: boolean;
  readonly retryAfterMs?: number | undefined;
  readonly issues?: readonly Issue[] | undefined;
}

/** Signalled when a job is settled that had another waiting behind it. */
export const LANE_FREED = "lane-freed";

const ID = /^[\w-]{1,100}$/;
const LONGEST_DETAIL = 2000;
const LONGEST_RETRY_AFTER_MS = 86_400_000;
const MOST_ISSUES = 20;

const ABANDONED: Setback = {
  reason: "abandoned",
  detail: "Its last attempt never ended: the process that held it died or hung.",
  retry: false,
};

/**
 * The life of a job: claimed under a lease, then finished, put back or set aside. What becomes of a
 * reply is written to its question in the same commit.
 */
export class Leases {
  readonly #context: Context;
  readonly #ledger: Ledger;

  constructor(context: Context, ledger: Ledger) {
    this.#context = context;
    this.#ledger = ledger;
  }

  async claim<Body>(queue: string, max: number): Promise<ClaimedJob<Body>[]> {
    const { store, clock, leaseMs, retry } = this.#context;
    const jobs = await claimJobs<Body>(store, { queue, max, now: clock.now(), leaseMs });
    // There may be more than this claimer could take, and a replica with nothing to do.
    if (jobs.length === max) store.broadcast(queue);
    // A message that kills every worker that touches it must not go round for ever.
    const spent = jobs.filter(({ attempt }) => attempt > retry.attempts);
    await Promise.all(spent.map((job) => this.fail(job, ABANDONED)));
    return jobs.filter(({ attempt }) => attempt <= retry.attempts);
  }

  async extend(job: Lease): Promise<boolean> {
    const { store, clock, leaseMs } = this.#context;
    return isWellFormed(job) && extendLease(store, job, clock.now() + leaseMs);
  }

  /** @throws `lease_lost`, having changed nothing, if the job has been claimed again. */
  finish(job: Lease, how: "ran" | "stale" | "pushed"): Promise<void> {
    return this.#settle(job, { type: how, messageId: job.id }, {});
  }

  /** Backs off, or sets the job aside if it cannot succeed or has had all its attempts. */
  fail(job: Lease, setback: Setback): Promise<void> {
    const { clock, retry } = this.#context;
    if (setback.retry && job.attempt < retry.attempts) {
      const backoff = Math.min(retry.firstDelayMs * 2 ** (job.attempt - 1), retry.longestDelayMs);
      const asked = Math.min(setback.retryAfterMs || 0, LONGEST_RETRY_AFTER_MS);
      return this.#settle(job, null, {
        available_at: clock.now() + Math.ceil(Math.max(backoff, asked)),
      });
    }
    const { reason, issues = [] } = setback;
    const detail = setback.detail.slice(0, LONGEST_DETAIL);
    const command: DeliveryCommand =
      reason === "invalid"
        ? { type: "refused", messageId: job.id, detail, issues: issues.slice(0, MOST_ISSUES) }
        : { type: "failed", messageId: job.id, reason, detail };
    return this.#settle(job, command, { failure: this.#failure(reason, detail) });
  }

  async retry(id: string, actor: Actor): Promise<void> {
    const { store, clock, signals } = this.#context;
    this.#assertOperator(actor);
    const queue = ID.test(id) ? await queueOfFailed(store, id) : undefined;
    const question = questionOfReply(id);
    if (queue === undefined) {
      if (!question) throw noSuchFailure();
      await this.#ledger.apply(question, { type: "resend", messageId: id, actor });
      return;
    }
    const settle = { id, lease: null, available_at: clock.now(), failure: null };
    const result = await this.#write(
      { type: "revive", messageId: id, actor },
      settle,
      () => settle,
    );
    if (result === "lease-lost") throw noSuchFailure();
    signals.offer(queue);
  }

  async dismiss(id: string, actor: Actor): Promise<void> {
    this.#assertOperator(actor);
    const settle = { id, lease: null, available_at: null, failure: null };
    const result = ID.test(id) ? await this.#ledger.write({ key: id, settle }) : "lease-lost";
    if (result === "lease-lost") throw noSuchFailure();
    this.#context.logger.info({ id }, "a failed delivery was dismissed");
  }

  #assertOperator(actor: Actor): void {
    if (this.#context.directory.isOperator(actor)) return;
    throw new GatewayError("forbidden", "Only an operator can retry or dismiss a delivery.");
  }

  async #settle(
    job: Lease,
    command: DeliveryCommand | null,
    next: Partial<Settlement>,
  ): Promise<void> {
    if (!isWellFormed(job)) throw leaseLost();
    const done = { id: job.id, lease: job.lease, available_at: null, failure: null };
    let settled: Settlement = { ...done, ...next };
    // For a reply the lifecycle has the last word: it is set aside only if its delivery has failed.
    const result = await this.#write(command, settled, ({ events }) => {
      const failed = events.find((event) => event.type === "delivery_failed");
      settled = { ...done, failure: failed ? this.#failure(failed.reason, failed.detail) : null };
      return settled;
    });

    if (result === "lease-lost") throw leaseLost();
    if (result === "unblocked") this.#context.signals.offer(LANE_FREED);
    if (settled.failure) {
      const fields = { id: job.id, attempts: job.attempt };
      this.#context.logger.error(fields, "a delivery has failed, and waits to be retried");
    }
  }

  async #write(
    command: DeliveryCommand | null,
    plain: Settlement,
    ofReply: (decision: Decision) => Settlement,
  ): Promise<WriteResult> {
    const question = questionOfReply(plain.id);
    if (!question || !command) return this.#ledger.write({ key: plain.id, settle: plain });
    return (await this.#ledger.apply(question, command, { settle: ofReply })).result;
  }

  #failure(reason: string, detail: string): string {
    const failed_at = timestamp(this.#context.clock.now());
    return JSON.stringify({ failed_at, reason, detail } satisfies JobFailure);
  }
}

function isWellFormed({ id, lease }: Lease): boolean {
  return typeof lease === "string" && ID.test(id) && ID.test(lease);
}

function leaseLost(): GatewayError {
  const message = "This lease is over: the message was settled, or claimed again. Leave it be.";
  return new GatewayError("lease_lost", message);
}
