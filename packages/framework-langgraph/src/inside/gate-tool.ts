import {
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
import { once, unrecorded, type Spend } from "./once.ts";

/** The two layers of a tool: `call` parses the input and formats the output, around `_call`. */
interface Layers {
  call(
    this: Layers,
    input: unknown,
    config?: ToolRunnableConfig,
    tags?: string[],
  ): Promise<unknown>;
  _call(args: unknown, run?: CallbackManagerForToolRun, config?: ToolRunnableConfig): unknown;
}

/** A copy of `tool`, of the same class, whose body is behind a gate. */
export function gateTool(policy: WaitPolicy, tool: StructuredTool): StructuredTool {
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

  const layers: Layers = {
    call(input, config, tags) {
      const make = (call: Call | undefined, spend: Spend): Promise<unknown> => {
        const _call = gatedBody(config?.toolCall?.args ?? input, call, spend);
        const self = Object.assign(Object.create(this) as Layers, { _call });
        return original.call.call(self, input, configFor(call, config), tags);
      };
      return policy.mode === "async"
        ? make(undefined, unrecorded)
        : once(gate.name, config?.toolCall?.id, make);
    },
    // For a subclass that goes round `call`. With no call to park, only `when` lets it through.
    _call: (args, ...rest) => gatedBody(args, undefined, unrecorded)(args, ...rest),
  };
  return Object.assign(Object.create(Object.getPrototypeOf(tool)) as StructuredTool, tool, layers);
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
