import { RequestContext } from "@mastra/core/request-context";
import type { WorkflowRunState } from "@mastra/core/workflows";

// Mastra stores the request context with every snapshot and restores it on resume, so the id of
// the message that began a run is written with the run itself, at no extra cost.
const KEY = "agent-wait.message-id";

/**
 * The context for one call into Mastra. It is a copy: Mastra fills it with the run's stored values,
 * which must not reach another thread through a context that the host uses twice.
 */
export function contextFor(hosts: RequestContext | undefined, messageId?: string): RequestContext {
  const context = new RequestContext(hosts?.entries());
  context.delete(KEY);
  if (messageId !== undefined) context.set(KEY, messageId);
  return context;
}

export function storedContext(snapshot: WorkflowRunState): RequestContext {
  return new RequestContext(Object.entries(snapshot.requestContext ?? {}));
}

export function messageIdIn(context: RequestContext): string | undefined {
  const id = context.get(KEY);
  return typeof id === "string" ? id : undefined;
}
