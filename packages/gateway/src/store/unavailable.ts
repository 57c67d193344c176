import { isAgentWaitError } from "@agent-wait/core";
import { toError } from "@agent-wait/core/kit";
import { GatewayError } from "../errors.ts";

/** A driver's error as the gateway's. A write that fails so may or may not have been stored. */
export function unavailable(cause: unknown): Error {
  if (isAgentWaitError(cause)) return cause;
  const message = `The gateway's store cannot be used: ${toError(cause).message}`;
  return new GatewayError("store_unavailable", message, { cause, retryable: true });
}
