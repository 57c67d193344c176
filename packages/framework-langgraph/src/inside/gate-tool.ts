import {
  AgentWaitError,
  createGate,
  type GateTarget,
  type JsonSchema,
  type StandardSchema,
  type WaitPolicy,
} from "@agent-wait/core";
import type { CallbackManagerForToolRun } from "@langchain/core/callbacks/manager";
import type { StructuredTool, ToolRunnableConfig } from "@langchain/core/tools";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { configFor, type Call } from "./call.ts";
import { langGraph } from "./framework.ts";
import { once, unrecorded, type Make, type Spend } from "./once.ts";

/** The two layers of a tool: `call` parses the input and formats the output, around `_call`. */
interface Layers {
  call(
    this: Layers,
    input: unknown,
    config?: ToolRunnableConfig,
    tags?: string[],
  ): Promise<unknown>;
  readonly _call: (
    args: unknown,
    run?: CallbackManagerForToolRun,
    config?: ToolRunnableConfig,
  ) => unknown;
}

const GATED = Symbol.for("agent-wait.gated-tool");

/** A copy of `tool`, of the same class, whose body is behind a gate. */
export function gateTool(policy: WaitPolicy, tool: StructuredTool): StructuredTool {
  if (GATED in tool) {
    throw new AgentWaitError(
      "invalid_options",
      `"${tool.name}" already waits. Give it one policy, with a \`quorum\` if several people must approve.`,
    );
  }
  const gate = createGate(langGraph, policy, describe(tool, policy));
  const original = tool as unknown as Layers;

  // The gate is on the inner layer, so that nobody is asked about arguments that the schema refuses.
  const gatedBody =
    (input: unknown, call: Call | undefined, spend: Spend): Layers["_call"] =>
    async (args, run, config) => {
      let ran = false;
      const callId = call?.id ?? config?.toolCall?.id;
      const { output } = await gate.run({ args, input, callId, context: call }, (approved) => {
        ran = true;
        return spend(async () => drain(await original._call(approved, run, config), run));
      });
      const wantsPair = tool.responseFormat === "content_and_artifact";
      return wantsPair && !ran && !Array.isArray(output) ? [output, undefined] : output;
    };

  const around = (config: ToolRunnableConfig | undefined, make: Make<unknown>): Promise<unknown> =>
    policy.mode === "async"
      ? make(undefined, unrecorded)
      : once({ key: gate.name, toolCallId: config?.toolCall?.id }, make);

  const layers: Layers = {
    // The task is on the outer layer, so that it exists before a sibling can park the node.
    call(input, config, tags) {
      return around(config, (call, spend) => {
        const _call = gatedBody(config?.toolCall?.args ?? input, call, spend);
        const self = Object.assign(Object.create(this) as Layers, { _call });
        return original.call.call(self, input, configFor(call, config), tags);
      });
    },
    // For code that goes round `call`.
    _call: (args, run, config) =>
      around(config, async (call, spend) =>
        gatedBody(args, call, spend)(args, run, configFor(call, config)),
      ),
  };
  // A tool from `tool()` also offers its body as `func`.
  const func = "func" in tool ? { func: layers._call } : {};
  const copy = Object.create(Object.getPrototypeOf(tool)) as StructuredTool;
  return Object.assign(copy, tool, layers, func, { [GATED]: true });
}

function describe({ name, schema }: StructuredTool, policy: WaitPolicy): GateTarget {
  const standard = "~standard" in schema ? (schema as StandardSchema) : undefined;
  // Zod 3 and a plain JSON Schema do not describe themselves through Standard Schema.
  const undescribed = policy?.editable && !standard?.["~standard"].jsonSchema;
  const jsonSchema = undescribed ? (toJsonSchema(schema) as JsonSchema) : undefined;
  return { name, kind: "tool", schema: standard, jsonSchema };
}

/** A generator's code runs as it is read, and that must happen while the approval is in scope. */
async function drain(output: unknown, run?: CallbackManagerForToolRun): Promise<unknown> {
  if (Object.prototype.toString.call(output) !== "[object AsyncGenerator]") return output;
  const events = output as AsyncGenerator<unknown, unknown>;
  for (let next = await events.next(); ; next = await events.next()) {
    if (next.done) return next.value;
    await run?.handleToolEvent(next.value);
  }
}
