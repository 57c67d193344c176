import { AsyncLocalStorage } from "node:async_hooks";
import { AgentWaitError, type Refusal, type WaitPolicy } from "@agent-wait/core";
import { isPlainObject } from "@agent-wait/core/kit";
import { createHistoryGate, type HistoryGate } from "@agent-wait/core/history";
import type { InferToolInput, InferToolOutput, Tool, ToolExecutionOptions, ToolSet } from "ai";
import { jsonSchemaFor, standardSchemaFor } from "./schemas.ts";
import { plainOutput } from "./tool-output.ts";

export const FRAMEWORK = "ai-sdk";

/** The tools of the agent that is running. A tool has no name but its key among them. */
export const runningTools: AsyncLocalStorage<ToolSet> = new AsyncLocalStorage();

// Keyed by `execute`, which survives `{ ...tool }` and is the one thing that makes a tool gated.
const gates = new WeakMap<object, (key: string) => HistoryGate<unknown>>();

/** The gate on `tools[key]`, if that tool came from `wait`. */
export function gateOf(tools: ToolSet, key: string): HistoryGate<unknown> | undefined {
  const execute = tools[key]?.execute;
  return execute && gates.get(execute)?.(key);
}

/**
 * Makes each call of `tool` wait for an answer. The question's `function` is `policy.name`, or
 * else the tool's key in the `tools` of the adapter's agent.
 *
 * @throws `invalid_policy`, or `invalid_options` for a tool that has no `execute`.
 */
export function wait<Target extends Tool>(
  policy: NoInfer<WaitPolicy<InferToolInput<Target>, InferToolOutput<Target> | Refusal>>,
  tool: Target,
): Target {
  return gateTool(policy as WaitPolicy, tool) as Target;
}

function gateTool(policy: WaitPolicy, tool: Tool): Tool {
  // oxlint-disable-next-line no-deprecated -- its successor is set on the call, out of a tool's reach
  const { execute: body, needsApproval: ownApproval, toModelOutput } = tool ?? {};
  if (typeof body !== "function") {
    const message = "wait() takes a tool with an `execute`. One without it parks by itself.";
    throw new AgentWaitError("invalid_options", message);
  }
  const gateNamed = gatesByName(policy, tool);
  const gate = () => gateNamed(policy.name ?? keyOf(execute));
  const refusals = new WeakSet<object>();

  async function execute(input: unknown, options: ToolExecutionOptions<unknown>): Promise<unknown> {
    const { output, refused } = await gate().run(callOf(input, options), (args) =>
      lastOf(body?.call(tool, args, options)),
    );
    if (refused) refusals.add(output as object);
    return output;
  }
  gates.set(execute, gateNamed);

  const gated: Tool = {
    ...tool,
    execute,
    needsApproval: async (input, options) =>
      (await gate().needsApproval(callOf(input, options))) ||
      (typeof ownApproval === "function" ? ownApproval(input, options) : ownApproval === true),
  };
  if (!toModelOutput) return gated;
  // It was written for the body's results, and could pass a refusal off as a success.
  const isForeign = (output: unknown): boolean =>
    isPlainObject(output) &&
    (refusals.has(output) || (policy.mode === "async" && output.status === "pending_approval"));
  return {
    ...gated,
    toModelOutput: (call) =>
      isForeign(call.output) ? plainOutput(call.output) : toModelOutput(call),
  };
}

function gatesByName(policy: WaitPolicy, tool: Tool): (name: string) => HistoryGate<unknown> {
  const schema = standardSchemaFor(tool.inputSchema);
  const jsonSchema = policy?.editable ? jsonSchemaFor(tool.inputSchema) : undefined;
  const build = (name: string) =>
    createHistoryGate(FRAMEWORK, policy, { name, kind: "tool", schema, jsonSchema });
  // The name comes with the first call, and a bad policy must not wait for that.
  build("a tool");

  const built = new Map<string, HistoryGate<unknown>>();
  return (name) => {
    const gate = built.get(name) ?? build(name);
    built.set(name, gate);
    return gate;
  };
}

function keyOf(execute: object): string {
  const tools = Object.entries(runningTools.getStore() ?? {});
  const key = tools.find(([, tool]) => tool.execute === execute)?.[0];
  if (key !== undefined) return key;
  throw new AgentWaitError(
    "invalid_policy",
    "The AI SDK does not tell a tool its name, and this one is not among the `tools` of an " +
      "AiSdkAdapter's agent. Give wait() a `name`.",
  );
}

// The SDK hands the same input object to `needsApproval`, to `execute` and to its result.
function callOf(args: unknown, { toolCallId }: { toolCallId: string }) {
  return { callId: toolCallId, args, anchor: Object(args) as object };
}

/** A tool may yield its progress, and its last value is then its result. */
async function lastOf(output: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(output))) return output;
  let last: unknown;
  for await (last of output as AsyncIterable<unknown>);
  return last;
}
