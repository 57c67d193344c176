import { isPlainObject } from "@agent-wait/core/kit";
import { INTERRUPT, isInterrupted } from "@langchain/langgraph";
import type { Graph, LangGraphConfig, Runner } from "./graph.ts";

interface Streaming {
  readonly runner: Runner;
  readonly graph: Graph;
  readonly config: LangGraphConfig;
  readonly onChunk: (chunk: unknown) => void | Promise<void>;
}

/** Gives `onChunk` what `stream` would yield, and returns what `invoke` would. */
export async function streamRun(input: unknown, streaming: Streaming): Promise<unknown> {
  const { runner, graph, config, onChunk } = streaming;
  const modes: readonly string[] = [config.streamMode ?? graph.streamMode].flat();
  const streamMode = [...new Set([...modes, "values"])];
  const pauses: unknown[][] = [];
  let values: unknown;
  let failed: { readonly error: unknown } | undefined;

  for await (const chunk of await runner.stream(input, { ...config, streamMode })) {
    const parts = (config.subgraphs ? chunk : [[], ...(chunk as unknown[])]) as unknown[];
    const [namespace, mode, payload] = parts as [string[], string, unknown];
    if (mode === "values" && namespace.length === 0) {
      if (isInterrupted(payload)) pauses.push(payload[INTERRUPT]);
      else values = payload;
    }
    if (failed || !modes.includes(mode)) continue;
    const labels = [
      ...(config.subgraphs ? [namespace] : []),
      ...(Array.isArray(config.streamMode) ? [mode] : []),
    ];
    try {
      await onChunk(labels.length > 0 ? [...labels, payload] : payload);
    } catch (error) {
      // Leaving the loop would give up the thread's lock with a body still running.
      failed = { error };
    }
  }
  if (failed) throw failed.error;
  const output = outputOf(values, graph);
  return pauses.length > 0 ? { ...Object(output), [INTERRUPT]: pauses.flat() } : output;
}

/** A stream's values also hold the channels that the graph's output schema leaves out. */
function outputOf(values: unknown, { outputChannels }: Graph): unknown {
  if (typeof outputChannels === "string" || !isPlainObject(values)) return values;
  return Object.fromEntries(
    Object.entries(values).filter(([name]) => outputChannels.includes(name)),
  );
}
