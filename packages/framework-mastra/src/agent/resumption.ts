import type { Decision } from "@agent-wait/core";
import { isPlainObject, toError } from "@agent-wait/core/kit";
import type { Agent, AgentExecutionOptionsBase } from "@mastra/core/agent";
import type { ToolHooks } from "@mastra/core/tools";
import { overlay } from "../gate/overlay.ts";
import { alsoDecisions } from "../gate/schemas.ts";
import { openQuestion, readPayload } from "../storage/payload.ts";
import type { SuspendedCall } from "./suspended-calls.ts";

/** What a suspended call is resumed with. */
export interface Resumption {
  readonly call: SuspendedCall;
  /** Mastra stores this with its claim on the run, which is how a dead process's answer is known. */
  readonly resumeData: unknown;
  /** Given to the model as the call's result, and the tool does not run. */
  readonly standIn?: { readonly output: unknown } | undefined;
}

type Options = AgentExecutionOptionsBase<unknown>;

/** A decision in the terms of whatever holds the call: a gate, `requireApproval`, or the tool itself. */
export function translate(call: SuspendedCall, decision: Decision): Resumption {
  const { answer, cancelled } = decision;
  if (call.approval) {
    const { action, reason } = isPlainObject(answer) ? answer : { action: null, ...cancelled };
    // Mastra passes on to the tool any approval that has a second field.
    const resumeData = action === "approve" ? { approved: true } : { approved: false, reason };
    return { call, resumeData };
  }
  if (openQuestion(readPayload(call.payload))) return { call, resumeData: decision };
  if (!cancelled) return { call, resumeData: answer };
  return { call, resumeData: decision, standIn: { output: { action: "cancelled", ...cancelled } } };
}

/** The run options that steer one resumed call. `keep` is given its output, if it ends. */
export async function steer(
  agent: Agent,
  resumption: Resumption,
  options: Options,
  keep: (output: unknown) => Promise<void>,
): Promise<Pick<Options, "hooks" | "toolsets"> & { toolCallId: string }> {
  const { call, standIn } = resumption;
  const defaults = await agent.getDefaultOptions({ requestContext: options.requestContext });
  const hosts = { ...agent.getConfiguredToolHooks(), ...defaults.hooks, ...options.hooks };
  return {
    // Without it, Mastra gives the answer to every suspended call.
    toolCallId: call.toolCallId,
    hooks: hooksFor(resumption, hosts, keep),
    ...(standIn && (await acceptingDecisions(agent, call, options))),
  };
}

function hooksFor(
  { call, resumeData, standIn }: Resumption,
  hosts: ToolHooks,
  keep: (output: unknown) => Promise<void>,
): ToolHooks {
  // The first call with this id only, since a model may use an id again.
  let resumed: object | undefined;
  let suspendedAgain = false;
  return {
    async beforeToolCall(hook) {
      const { context } = hook;
      if (!resumed && isPlainObject(context) && context.toolCallId === call.toolCallId) {
        resumed = context;
        if (standIn)
          return keep(standIn.output).then(() => ({ proceed: false, output: standIn.output }));
        const suspend = context.suspend as (...args: unknown[]) => unknown;
        Object.assign(context, {
          // Mastra lets a `resumeData` among the model's arguments outrank the real one.
          resumeData: call.approval && !call.delegateRunId ? undefined : resumeData,
          suspendedToolRunId: call.delegateRunId,
          suspend(...args: unknown[]) {
            suspendedAgain = true;
            return suspend(...args);
          },
        });
      }
      return hosts.beforeToolCall?.(hook);
    },
    async afterToolCall(hook) {
      const { context, output, error } = hook;
      if (context === resumed && !suspendedAgain) {
        await keep(error === undefined ? output : { error: toError(error).message });
      }
      return hosts.afterToolCall?.(hook);
    },
  };
}

/** Mastra checks `resumeData` against the tool's schema even though the tool is not going to run. */
async function acceptingDecisions(
  agent: Agent,
  { toolName }: SuspendedCall,
  { toolsets, requestContext }: Options,
): Promise<Pick<Options, "toolsets">> {
  const own = await agent.listTools({ requestContext });
  const tool = Object.assign({ ...own }, ...Object.values(toolsets ?? {}))[toolName];
  if (!tool?.resumeSchema) return {};
  const widened = overlay(tool, { resumeSchema: alsoDecisions(tool.resumeSchema) });
  return { toolsets: { ...toolsets, "agent-wait": { [toolName]: widened } } };
}
