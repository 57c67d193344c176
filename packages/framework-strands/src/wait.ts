import {
  createGate,
  currentWait,
  type JsonSchema,
  type StandardSchema,
  type WaitPolicy,
} from "@agent-wait/core";
import { toJson } from "@agent-wait/core/kit";
import {
  FunctionTool,
  ZodTool,
  type FunctionToolCallback,
  type InvokableTool,
  type JSONValue,
  type Tool,
  type ToolContext,
  type ToolStreamGenerator,
} from "@strands-agents/sdk";
import { storedInterrupt, strands } from "./framework.ts";
import { inToolScope, isGenerator } from "./tool-scope.ts";

type ArgsOf<Gated> = Gated extends InvokableTool<infer Args, unknown> ? Args : unknown;
type Callback<Args, Output> = (args: Args, context?: ToolContext) => Output | Promise<Output>;

/** Gates a tool: its body runs only once its call is approved. */
export function wait<Gated extends Tool>(
  policy: WaitPolicy<ArgsOf<NoInfer<Gated>>>,
  tool: Gated,
): Gated;
/** Gates a function that is called within a tool. Pass it that tool's context. */
export function wait<Args, Output>(
  policy: WaitPolicy<NoInfer<Args>, NoInfer<Output>>,
  body: Callback<Args, Output>,
): (args: Args, context?: ToolContext) => Promise<Output>;
export function wait(policy: WaitPolicy, target: Tool | Callback<unknown, unknown>): unknown {
  return typeof target === "function" ? gateFunction(policy, target) : gateTool(policy, target);
}

function gateTool(policy: WaitPolicy, tool: Tool): Tool {
  const { name, description, toolSpec } = tool;
  const { schema, parse, body } = takeApart(tool);
  const jsonSchema = toolSpec.inputSchema as JsonSchema | undefined;
  const gate = createGate(strands, policy, { name, kind: "tool", schema, jsonSchema });
  const run = (
    input: unknown,
    context: ToolContext | undefined,
    start: (args: unknown) => unknown,
  ) =>
    gate.run({ args: parse(input), input, callId: context?.toolUse.toolUseId, context }, (args) =>
      inToolScope(context, () => start(args)),
    );

  async function* stream(context: ToolContext): ToolStreamGenerator {
    const { output } = await run(context.toolUse.input, context, (args) =>
      body.stream({ ...context, toolUse: { ...context.toolUse, input: args as JSONValue } }),
    );
    if (isGenerator(output)) return yield* output as ToolStreamGenerator;
    const standIn = new FunctionTool({ name, description, callback: () => output as JSONValue });
    return yield* standIn.stream(context);
  }

  async function invoke(input: unknown, context?: ToolContext): Promise<unknown> {
    const invokable = body as InvokableTool<unknown, unknown>;
    return (await run(input, context, (args) => invokable.invoke(args, context))).output;
  }

  // Everything else is inherited, so the tool keeps its class and whatever was added to it.
  return Object.assign(Object.create(tool) as Tool, { stream }, "invoke" in tool ? { invoke } : {});
}

function gateFunction(
  policy: WaitPolicy,
  body: Callback<unknown, unknown>,
): Callback<unknown, unknown> {
  const gate = createGate(strands, policy, { name: body.name, kind: "function" });
  return async (args, context) => {
    const { output } = await gate.run({ args, context }, (approved) =>
      inToolScope(context, () => once(context, () => body(approved, context))),
    );
    return output;
  };
}

/**
 * If the tool parks again further on, Strands replays it from the top. An approved body's result
 * is kept as an interrupt that is born answered, the one thing that lasts exactly as long.
 */
async function once(context: ToolContext | undefined, body: () => unknown): Promise<unknown> {
  const { answer, idempotencyKey } = currentWait();
  if (!context || answer === undefined) return body();
  const name = `agent-wait:result:${idempotencyKey}`;
  const kept = storedInterrupt(context, name)?.response as { output?: unknown } | undefined;
  if (kept) return kept.output;
  const output = await body();
  context.interrupt({
    name,
    response: toJson({ output }, "The gated function's result") as JSONValue,
  });
  return output;
}

interface ToolParts {
  readonly schema?: StandardSchema;
  readonly parse: (input: unknown) => unknown;
  /** Takes parsed arguments. */
  readonly body: Tool;
}

/**
 * A `ZodTool` parses and calls in one step, and keeps both halves private. The gate must stand
 * between them, or a transform or a random default would run on other values than were shown.
 */
function takeApart(tool: Tool): ToolParts {
  if (!(tool instanceof ZodTool)) return { parse: (input) => input, body: tool };
  const { _inputSchema: schema, _callback: callback } = tool as unknown as {
    _inputSchema: StandardSchema & { type: string; parse(input: unknown): unknown };
    _callback: FunctionToolCallback;
  };
  const body = new FunctionTool({ name: tool.name, description: tool.description, callback });
  if (schema.type === "void") return { parse: (input) => input, body };
  return { schema, parse: (input) => schema.parse(input), body };
}
