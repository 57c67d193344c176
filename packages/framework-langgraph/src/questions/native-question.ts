import type { Checked, Interrupt, Json, JsonSchema } from "@agent-wait/core";

/** Published as `runtime.framework`. */
export const FRAMEWORK = "langgraph";

/** LangGraph's own `Interrupt`. One without an id is a static breakpoint, and asks nothing. */
export interface Pause {
  readonly id: string;
  readonly value?: unknown;
  readonly response_schema?: JsonSchema;
}

/** A pause that no gate made, and how to speak to the code that is waiting in it. */
export interface NativeQuestion {
  readonly interrupt: Interrupt;
  /** What to resume it with, for an answer that fits the envelope. */
  translate(answer: Json): Checked<unknown>;
  /** What to resume it with so that nothing runs, or `undefined` if it has no way to say no. */
  decline(reason: string): unknown;
}
