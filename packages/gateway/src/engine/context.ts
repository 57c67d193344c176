import type { Clock } from "@agent-wait/core";
import type { Store } from "../store/store.ts";
import type { Settings } from "./settings.ts";
import type { Signals } from "./signals.ts";

/** What every part of a running gateway shares. */
export interface Context extends Omit<Settings, "store"> {
  readonly store: Store;
  /** Whole milliseconds. It dates everything; waiting is left to the system's timers. */
  readonly clock: Clock;
  readonly signals: Signals;
  /** Fires when the gateway starts to close. */
  readonly closing: AbortSignal;
}
