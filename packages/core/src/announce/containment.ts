import { AgentWaitError } from "../errors.ts";
import { errorFields, type Logger } from "../support/logger.ts";
import type { Undelivered } from "./announce-adapter.ts";

export const DEFAULT_TIMEOUT_MS = 5000;

/** Rejects after `ms` whether or not `work` heeds its signal. */
export async function within<Value>(
  ms: number,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const controller = new AbortController();
  const { promise: expiry, reject } = Promise.withResolvers<never>();
  // Started first, so that a limit inside `work` of the same length is the one that fires.
  const working = work(controller.signal);
  const timer = setTimeout(() => {
    const message = `Not delivered within ${ms} ms. Check the target, or raise timeoutMs.`;
    const error = new AgentWaitError("delivery_timed_out", message, { retryable: true });
    reject(error);
    controller.abort(error);
  }, ms);
  try {
    return await Promise.race([working, expiry]);
  } finally {
    clearTimeout(timer);
  }
}

// An announcer and its publisher both report a failure. If they share a logger, once is enough.
const reportedTo = new WeakMap<Undelivered, Logger>();

export function report(logger: Logger, failure: Undelivered): void {
  if (reportedTo.get(failure) === logger) return;
  reportedTo.set(failure, logger);
  const { announcer, envelope, error } = failure;
  const { type, thread_id, question_id } = envelope;
  const ids = { announcer, type, thread_id, question_id };
  logger.error({ ...ids, ...errorFields(error) }, "announcement failed");
  logger.debug({ ...ids, err: error }, "why the announcement failed");
}
