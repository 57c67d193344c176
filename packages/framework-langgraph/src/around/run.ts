import type { RunRequest } from "@agent-wait/core";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { getConfig } from "@langchain/langgraph";
import { configurableOf, onThread } from "../internals.ts";
import { supervised, type Supervision } from "../supervision.ts";
import { fenced } from "./fence.ts";
import { assertNoBreakpoints, type Graph, type LangGraphConfig, type Runner } from "./graph.ts";
import { stamping } from "./message-id.ts";
import { streamRun } from "./stream.ts";

export interface Run extends RunRequest<LangGraphConfig>, Omit<Supervision, "ended"> {
  /** The message that began the run, or the run that this one takes up. */
  readonly messageId: string | undefined;
}

/** One call of the graph, under the host's config. */
export async function runGraph(
  runner: Runner,
  graph: Graph,
  input: unknown,
  run: Run,
): Promise<unknown> {
  const { continues, journal, onReach, onChunk } = run;
  const supervision = { continues, journal, onReach, ended: false };
  const config = configure(graph, run, supervision);
  try {
    return onChunk
      ? await streamRun(input, { runner, graph, config, onChunk })
      : await runner.invoke(input, { ...config, streamMode: "values", subgraphs: false });
  } finally {
    supervision.ended = true;
  }
}

/** Called from another graph's node, a graph would take itself for a subgraph of that one. */
export function detached<Value>(work: () => Promise<Value>): Promise<Value> {
  const inNode = configurableOf(getConfig()).__pregel_scratchpad;
  return inNode ? AsyncLocalStorageProviderSingleton.runWithConfig({}, work) : work();
}

function configure(graph: Graph, run: Run, supervision: Supervision): LangGraphConfig {
  const { config = {}, threadId, messageId, signal } = run;
  assertNoBreakpoints(config);
  const forced = { durability: "sync", checkpointDuring: undefined, encoding: undefined };
  return {
    ...config,
    ...forced,
    signal: config.signal ? AbortSignal.any([config.signal, signal]) : signal,
    configurable: {
      ...config.configurable,
      ...onThread(threadId, stamping(fenced(graph.checkpointer, signal), messageId)),
      ...supervised(supervision),
      // An earlier checkpoint would fork the thread, and run again what has been run.
      checkpoint_id: undefined,
      checkpoint_ns: undefined,
      checkpoint_map: undefined,
    },
  };
}
