import { randomUUID } from "node:crypto";
import { AgentWaitError, type JsonSchema, type Refusal, type WaitPolicy } from "@agent-wait/core";
import { createHistoryGate, type HistoryGate } from "@agent-wait/core/history";
import type {
  FunctionTool,
  RunToolApprovalItem,
  ToolExecuteArgument,
  ToolInputParameters,
} from "@openai/agents";
import { getFunctionToolDisplayName } from "@openai/agents/utils";
import { hasParser, invokeParsed, parse, schemaOf, type SomeTool } from "./arguments.ts";
import { anchorOf, keyOf, readArguments } from "./calls.ts";

export const FRAMEWORK = "openai-agents";

export interface Gated {
  readonly gate: HistoryGate<unknown>;
  /** The tool as it was given to `wait`. */
  readonly tool: SomeTool;
}

// Keyed by `invoke`, which survives `toolNamespace()` and is the one thing that makes a tool gated.
const gates = new WeakMap<object, Gated>();

/** The gate on the tool of a waiting call, if the call is sure to reach one. */
export function gatedOf({ agent, name, rawItem }: RunToolApprovalItem): Gated | undefined {
  if (rawItem.type !== "function_call") return undefined;
  // Tools may share a name, and `isEnabled` then picks one.
  const found = agent.tools
    .filter((tool) => tool.type === "function")
    .filter((tool) => getFunctionToolDisplayName(tool) === name)
    .map((tool) => gates.get(tool.invoke));
  return found.includes(undefined) ? undefined : found.at(-1);
}

/**
 * Makes each call of `tool` wait for an answer.
 *
 * @throws `invalid_policy`, or `invalid_options` for anything that `tool()` did not make.
 */
export function wait<Context, Parameters extends ToolInputParameters, Result>(
  policy: NoInfer<WaitPolicy<ToolExecuteArgument<Parameters>, Result | string | Refusal>>,
  tool: FunctionTool<Context, Parameters, Result>,
): FunctionTool<Context, Parameters, Result> {
  return gateTool(policy as WaitPolicy, tool as SomeTool) as typeof tool;
}

function gateTool(policy: WaitPolicy, tool: SomeTool): SomeTool {
  assertGateable(tool);
  const { name } = tool;
  const gate = createHistoryGate(FRAMEWORK, policy, {
    name,
    kind: "tool",
    schema: schemaOf(tool),
    jsonSchema: tool.parameters as JsonSchema,
  });

  const gated: SomeTool = {
    ...tool,

    async needsApproval(context, input, callId) {
      const { result } = parse(tool, JSON.stringify(input));
      // Nobody is asked about arguments that the body could not get. `invoke` tells the model.
      if (!result.success) return false;
      const args: unknown = result.value;
      const call = { callId: keyOf(callId, name, input), args, anchor: anchorOf(context) };
      return (await gate.needsApproval(call)) || tool.needsApproval(context, args, callId);
    },

    async invoke(context, input, details) {
      const parsed = parse(tool, input);
      if (!parsed.result.success) return invokeParsed(tool, parsed, context, details);
      const callId = keyOf(details?.toolCall?.callId ?? randomUUID(), name, readArguments(input));
      const { output, refused } = await gate.run(
        { callId, args: parsed.result.value, anchor: anchorOf(context) },
        (value) =>
          invokeParsed(tool, { ...parsed, result: { success: true, value } }, context, details),
      );
      // The SDK would take an answer with a `type` of "image" or "file" for one.
      return refused && !tool.outputSchema ? JSON.stringify(output) : output;
    },
  };
  gates.set(gated.invoke, { gate, tool });
  return gated;
}

function assertGateable(tool: SomeTool): void {
  if (tool?.type !== "function" || !hasParser(tool)) {
    throw new AgentWaitError(
      "invalid_options",
      "wait() takes a tool as tool() returns it, and only once. Other tools have `needsApproval`. " +
        "If tool() did make this one, check that one copy of @openai/agents-core is loaded, as an ES module.",
    );
  }
  // The SDK finds a sub-agent by its tool object, so it could not restore one that parks in a copy.
  if ("on" in tool) {
    throw new AgentWaitError(
      "invalid_options",
      `wait() cannot gate "${tool.name}", which came from asTool(). ` +
        "Gate that agent's own tools, or give asTool() `needsApproval`.",
    );
  }
}
