import { AsyncLocalStorage } from "node:async_hooks";
import type { Announced } from "../announce/composite-announce.ts";
import type { Issue } from "../errors.ts";
import type { Address } from "../question/envelopes.ts";
import type { Decision } from "../question/parked.ts";
import type { Clock } from "../support/clock.ts";
import type { Logger } from "../support/logger.ts";

/** What a publisher and the gates inside its run tell each other, past the framework. */
export interface RunScope {
  readonly address: Address;
  readonly clock: Clock;
  readonly logger: Logger;
  /** Fires when the host aborts the run, or its lease is lost. */
  readonly signal: AbortSignal;
  readonly traceparent: string | undefined;
  /** Why a gate turned an answer down, by the parked value's id. */
  readonly refused: Map<string, readonly Issue[]>;
  /** The decision that each gate acted on, by the parked value's id. */
  readonly applied: Map<string, Decision>;
  /** What calls in async mode announced. */
  readonly announced: Announced[];
}

export const runScope: AsyncLocalStorage<RunScope> = new AsyncLocalStorage();
