import { AsyncLocalStorage } from "node:async_hooks";
import { AgentWaitError, hitlNode as scopePolicy, type NodePolicy } from "@agent-wait/core";
import type { ToolContext } from "@strands-agents/sdk";

// Strands hands a tool its context as an argument only, and `raiseInterrupt` takes none.
const toolScope = new AsyncLocalStorage<ToolContext | undefined>();

export function currentToolContext(): ToolContext {
  const context = toolScope.getStore();
  if (context) return context;
  const message =
    "raiseInterrupt() needs its tool call. Wrap the tool's callback in this package's hitlNode().";
  throw new AgentWaitError("not_in_run", message);
}

/** Wraps a tool's callback, so that it may call `raiseInterrupt` and its questions inherit `policy`. */
export function hitlNode<Input, Output>(
  policy: NodePolicy<NoInfer<Input>>,
  callback: (input: Input, context?: ToolContext) => Output,
): (input: Input, context?: ToolContext) => Output {
  return scopePolicy(policy, (input: Input, context?: ToolContext) =>
    inToolScope(context, () => callback(input, context)),
  );
}

/** Calls `run` with `context` as the current tool call. */
export function inToolScope<Output>(context: ToolContext | undefined, run: () => Output): Output {
  return toolScope.run(context, () => {
    const output = run();
    // A generator's steps run in the scope of whoever pulls them, so they are tied back to this one.
    if (isGenerator(output)) output.next = AsyncLocalStorage.bind(output.next.bind(output));
    return output;
  });
}

export function isGenerator(value: unknown): value is AsyncGenerator<unknown, unknown> {
  return (
    typeof value === "object" && value !== null && Symbol.asyncIterator in value && "next" in value
  );
}
