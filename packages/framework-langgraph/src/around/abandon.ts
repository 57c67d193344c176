import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { END } from "@langchain/langgraph";
import { onThread } from "../internals.ts";
import type { Graph } from "./graph.ts";
import { stamping } from "./message-id.ts";
import type { Thread } from "./thread.ts";

/**
 * Ends a run that is stuck on a cancellation: one that nothing caught, or one of an `interrupt()`,
 * which has no way to say no. What its other nodes wrote is kept.
 */
export async function abandon(graph: Graph, thread: Thread, reason: string): Promise<void> {
  const saver = stamping(graph.checkpointer, thread.messageId);
  const config = { configurable: onThread(thread.id, saver) };
  const { values, tasks } = await graph.getState(config);
  await graph.updateState(config, null, END);

  // Model providers refuse a history in which a tool call has no result.
  const messages = missingResults(Object(values).messages, reason);
  if (messages.length === 0) return;
  await graph.updateState(config, { messages }, tasks[0]?.name);
  await graph.updateState(config, null, END);
}

function missingResults(history: unknown, reason: string): ToolMessage[] {
  if (!Array.isArray(history)) return [];
  const results = history.filter((message) => ToolMessage.isInstance(message));
  const calls = history.findLast((message) => AIMessage.isInstance(message))?.tool_calls ?? [];
  const content = `The run was cancelled before this call returned: ${reason}`;
  return calls
    .filter(({ id }) => !results.some(({ tool_call_id }) => tool_call_id === id))
    .map(
      ({ id = "", name }) => new ToolMessage({ tool_call_id: id, name, content, status: "error" }),
    );
}
