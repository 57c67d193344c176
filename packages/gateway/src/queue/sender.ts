import { isAgentWaitError } from "@agent-wait/core";
import { errorFields, toError } from "@agent-wait/core/kit";
import type { Context } from "../engine/context.ts";
import { DeliveryError } from "../errors.ts";
import type { ClaimedJob } from "../store/jobs.ts";
import { Pump } from "../support/pump.ts";
import type { Leases, Setback } from "./leases.ts";

const AT_ONCE = 16;
// An attempt ends before its lease does, so two are never in flight for one lane.
const SHARE_OF_LEASE = 0.8;

type Send<Body> = (job: ClaimedJob<Body>, signal: AbortSignal) => Promise<void>;

/** Drains a queue that the gateway itself delivers: a channel's outbox, or a pushed agent's. */
export function createSender<Body>(
  context: Context,
  leases: Leases,
  { queue, send }: { readonly queue: string; readonly send: Send<Body> },
): Pump {
  async function deliver(job: ClaimedJob<Body>): Promise<void> {
    try {
      await within(context.leaseMs * SHARE_OF_LEASE, (signal) => send(job, signal));
    } catch (error) {
      const { id, kind, target, question, attempt } = job;
      const fields = { id, kind, target, question, attempt, ...errorFields(error) };
      context.logger.warn(fields, "an attempt to deliver failed");
      return leases.fail(job, refusalOf(job, error) ?? setbackOf(error));
    }
    return leases.finish(job, "pushed");
  }

  return new Pump(async () => {
    const jobs = await leases.claim<Body>(queue, AT_ONCE);
    const attempts = jobs.map(deliver);
    // The round lasts until all have ended, even if one could not be recorded.
    await Promise.allSettled(attempts);
    await Promise.all(attempts);
    return jobs.length > 0;
  });
}

async function within(ms: number, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const timedOut = Promise.withResolvers<never>();
  const timer = setTimeout(() => {
    const error = new DeliveryError(`No result after ${Math.round(ms)} ms.`);
    timedOut.reject(error);
    controller.abort(error);
  }, ms);
  try {
    await Promise.race([work(controller.signal), timedOut.promise]);
  } finally {
    clearTimeout(timer);
  }
}

/** Only a push target speaks for the agent, so a channel's error never voids an answer. */
function refusalOf({ kind }: ClaimedJob<unknown>, error: unknown): Setback | undefined {
  if (kind !== "reply" || !isAgentWaitError(error, "invalid_answer")) return undefined;
  return { reason: "invalid", detail: error.message, retry: false, issues: error.issues };
}

function setbackOf(thrown: unknown): Setback {
  const error = toError(thrown);
  // By its brand and shape, so that one from another installed copy of this package counts too.
  const steering = isAgentWaitError(error) && "retryAfterMs" in error;
  const { retryable = true, retryAfterMs } = steering ? (error as unknown as DeliveryError) : {};
  return { reason: "error", detail: error.message, retry: retryable, retryAfterMs };
}
