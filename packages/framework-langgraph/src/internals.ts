import {
  getConfig,
  type BaseCheckpointSaver,
  type LangGraphRunnableConfig,
} from "@langchain/langgraph";

// All that this package knows of LangGraph beyond its public API is in this file.

/** The channels on which LangGraph records how a task stopped. Any other write is its output. */
export const ERROR = "__error__";
export const RESUME = "__resume__";
export const BOOKKEEPING: ReadonlySet<string> = new Set([
  ERROR,
  RESUME,
  "__error_source_node__",
  "__interrupt__",
]);

/** A task's working memory. There is one object for each time that the task is entered. */
export interface Scratchpad {
  currentTaskInput: unknown;
}

/** The `configurable` of a running task. */
export interface TaskConfigurable {
  readonly thread_id?: string;
  readonly checkpoint_ns?: string;
  /** The current checkpoint of each enclosing graph, by namespace. The root's is `""`. */
  readonly checkpoint_map?: Readonly<Record<string, string>>;
  readonly __pregel_checkpointer?: BaseCheckpointSaver;
  readonly __pregel_scratchpad?: Scratchpad;
  /** True in the step that a run took up from storage, which is the only one entered before. */
  readonly __pregel_resuming?: boolean;
  /** The `resume` of the `Command` that this run was given, by interrupt id. */
  readonly __pregel_resume_map?: Readonly<Record<string, unknown>>;
}

export function configurableOf(config: LangGraphRunnableConfig | undefined): TaskConfigurable {
  return config?.configurable ?? {};
}

/** A `configurable` under which a graph uses `checkpointer` in place of its own. */
export function onThread(threadId: string, checkpointer: BaseCheckpointSaver): TaskConfigurable {
  return { thread_id: threadId, __pregel_checkpointer: checkpointer };
}

/** Whether the graph called `fn` itself, as the whole of a node. `caller` is that call's `this`. */
export function isWholeNode(caller: unknown, fn: unknown): boolean {
  const { func, name } = Object(caller) as { func?: unknown; name?: unknown };
  return func === fn && name !== undefined && name === getConfig()?.metadata?.langgraph_node;
}
