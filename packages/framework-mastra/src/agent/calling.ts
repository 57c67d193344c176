import { isPlainObject, type Decision, type RunRequest } from "@agent-wait/core";
import type { Agent, AgentExecutionOptionsBase } from "@mastra/core/agent";
import type { MessageListInput } from "@mastra/core/agent/message-list";
import type { RequestContext } from "@mastra/core/request-context";
import type { FullOutput, MastraModelOutput } from "@mastra/core/stream";
import type { ToolHooks } from "@mastra/core/tools";
import { currentDrive } from "../drive.ts";
import { overlay } from "../gate/overlay.ts";
import { alsoDecisions } from "../gate/schemas.ts";
import { contextFor } from "../storage/message-id.ts";
import type { SuspendedCall } from "./suspended-calls.ts";

// The two calls into an agent, each as `generate` or as `stream`.

/** What is used of an agent. It leaves out the type parameters, in which agents differ. */
export type AnyAgent = Pick<Agent, "getMastraInstance" | "listAgents" | "listWorkflows"> & {
  readonly id: string;
};

/** The options of `agent.generate()`. The thread id is the `runId`. */
export type AgentConfig = Omit<AgentExecutionOptionsBase<unknown>, "runId" | "abortSignal">;

export type AgentResult = FullOutput<unknown>;

/** What a suspended call is resumed with. */
export interface Resumption {
  readonly call: SuspendedCall;
  /** Mastra stores this with its claim on the run, which is how a dead process's answer is known. */
  readonly resumeData: unknown;
  readonly decision: Decision | undefined;
  /** Given to the model as the call's result, and the tool does not run. */
  readonly standIn?: object | undefined;
}

type Options = AgentExecutionOptionsBase<unknown> & {
  readonly runId: string;
  readonly requestContext: RequestContext;
};

export function startAgent(
  agent: Agent,
  input: unknown,
  request: RunRequest<AgentConfig>,
  messageId: string | undefined,
): Promise<AgentResult | undefined> {
  const messages = input as MessageListInput;
  const options = optionsOf(request, messageId);
  return drive(request, undefined, {
    generate: () => agent.generate(messages, options),
    stream: () => agent.stream(messages, options),
  });
}

export async function resumeAgent(
  agent: Agent,
  resumption: Resumption,
  request: RunRequest<AgentConfig>,
): Promise<AgentResult | undefined> {
  const { call, resumeData, decision } = resumption;
  const base = optionsOf(request, undefined);
  const options = {
    ...base,
    // Without it, Mastra gives the answer to every suspended call.
    toolCallId: call.toolCallId,
    hooks: { ...base.hooks, beforeToolCall: await intercepting(agent, resumption, base) },
    ...(resumption.standIn && (await acceptingDecisions(agent, call, base))),
  };
  return drive(request, decision, {
    generate: () => agent.resumeGenerate(resumeData, options),
    stream: () => agent.resumeStream(resumeData, options),
  });
}

function optionsOf(request: RunRequest<AgentConfig>, messageId: string | undefined): Options {
  const { config, threadId: runId, signal: abortSignal } = request;
  const requestContext = contextFor(config?.requestContext, messageId);
  return { ...config, abortSignal, runId, requestContext };
}

async function drive(
  { onChunk, signal }: RunRequest<AgentConfig>,
  decision: Decision | undefined,
  calls: { generate(): Promise<AgentResult>; stream(): Promise<MastraModelOutput<unknown>> },
): Promise<AgentResult | undefined> {
  try {
    return await currentDrive.run({ decision, signal }, async () =>
      onChunk ? drain(await calls.stream(), onChunk) : calls.generate(),
    );
  } catch (error) {
    // When one call is answered and another stays suspended, Mastra stores the run rightly and then
    // fails to build a result, since no call suspended this time.
    if (error instanceof Error && /'suspendPayload'.* not resolved/.test(error.message)) return;
    throw error;
  }
}

/** Reads to the end whatever `onChunk` does: a suspended run is stored after its last chunk is sent. */
async function drain(
  output: MastraModelOutput<unknown>,
  onChunk: (chunk: unknown) => unknown,
): Promise<AgentResult> {
  const failures: unknown[] = [];
  for await (const chunk of output.fullStream) {
    try {
      if (failures.length === 0) await onChunk(chunk);
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
  const result = await output.getFullOutput();
  if (result.error) throw result.error;
  return result;
}

/** The hook through which the resumed call passes. The host's own hook still sees every call that runs. */
async function intercepting(
  agent: Agent,
  { call, resumeData, standIn }: Resumption,
  { hooks, requestContext }: Options,
): Promise<ToolHooks["beforeToolCall"]> {
  const defaults = await agent.getDefaultOptions({ requestContext });
  const hosts =
    hooks?.beforeToolCall ??
    defaults.hooks?.beforeToolCall ??
    agent.getConfiguredToolHooks()?.beforeToolCall;
  let seen = false;
  return (hook) => {
    const { context } = hook;
    // Only the first: a model may use the same call id again.
    if (!seen && isPlainObject(context) && context.toolCallId === call.toolCallId) {
      seen = true;
      if (standIn) return { proceed: false, output: standIn };
      // Mastra lets a `resumeData` among the model's arguments outrank the real one.
      const answered = call.approval && !call.delegateRunId ? undefined : resumeData;
      Object.assign(context, { resumeData: answered, suspendedToolRunId: call.delegateRunId });
    }
    return hosts?.(hook);
  };
}

/** Mastra checks `resumeData` against the tool's schema even though the tool is not going to run. */
async function acceptingDecisions(
  agent: Agent,
  { toolName }: SuspendedCall,
  { toolsets, requestContext }: Options,
): Promise<Pick<AgentConfig, "toolsets">> {
  const tools = Object.assign(
    { ...(await agent.listTools({ requestContext })) },
    ...Object.values(toolsets ?? {}),
  );
  const tool = tools[toolName];
  if (!tool?.resumeSchema) return {};
  const widened = overlay(tool, { resumeSchema: alsoDecisions(tool.resumeSchema) });
  return { toolsets: { ...toolsets, "agent-wait": { [toolName]: widened } } };
}
