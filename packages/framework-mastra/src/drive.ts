import { AsyncLocalStorage } from "node:async_hooks";
import type { Decision } from "@agent-wait/core";

/**
 * What an adapter tells the gates in the run that it is driving. The decision travels here as well
 * as in `resumeData`, because a model can write `resumeData` and cannot write this.
 */
export interface Drive {
  readonly decision: Decision | undefined;
  readonly signal: AbortSignal;
}

export const currentDrive: AsyncLocalStorage<Drive> = new AsyncLocalStorage();
