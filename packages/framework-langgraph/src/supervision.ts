import type { LangGraphRunnableConfig } from "@langchain/langgraph";
import type { Journal } from "./journal.ts";

/** What the adapter and the gates inside one of its runs tell each other. */
export interface Supervision {
  /** Whether the run takes up a stored thread, with an answer or after a crash. */
  readonly continues: boolean;
  /** The thread's journal, if the adapter has just read it. It saves the gates a read. */
  readonly journal?: Journal | undefined;
  /** Called when an answer has got to the call that it is for. */
  readonly onReach?: (() => void) | undefined;
  /** Set once the run has returned, and the thread's lock is about to be given up. */
  ended: boolean;
}

const KEY = "__agent_wait";

/** The part of a `configurable` that carries `supervision` to every task of the run. */
export function supervised(supervision: Supervision): Record<string, Supervision> {
  return { [KEY]: supervision };
}

/** `undefined` if the host runs the graph itself. */
export function supervisionOf(
  config: LangGraphRunnableConfig | undefined,
): Supervision | undefined {
  return config?.configurable?.[KEY] as Supervision | undefined;
}
