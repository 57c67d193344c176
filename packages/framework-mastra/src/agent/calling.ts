import { readDecision, type Decision, type RunRequest } from "@agent-wait/core";
import type { Agent, AgentExecutionOptionsBase } from "@mastra/core/agent";
import type { MessageListInput } from "@mastra/core/agent/message-list";
import type { FullOutput, MastraModelOutput } from "@mastra/core/stream";
import { currentDrive } from "../drive.ts";
import { contextFor } from "../storage/message-id.ts";
import { steer, type Resumption } from "./resumption.ts";

// The two calls into an agent, each as `generate` or as `stream`.

/** What is used of an agent. It leaves out the type parameters, in which agents differ. */
export type AnyAgent = Pick<Agent, "getMastraInstance" | "listAgents" | "listWorkflows"> & {
  readonly id: string;
};

/** The options of `agent.generate()`. The thread id is the `runId`. */
export type AgentConfig = Omit<AgentExecutionOptionsBase<unknown>, "runId" | "abortSignal">;

export type AgentResult = FullOutput<unknown>;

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

/** Gives `undefined` if another call of the same turn is still suspended. */
export async function resumeAgent(
  agent: Agent,
  resumption: Resumption,
  request: RunRequest<AgentConfig>,
  keep: (output: unknown) => Promise<void>,
): Promise<AgentResult | undefined> {
  const { resumeData } = resumption;
  const base = optionsOf(request, undefined);
  const options = { ...base, ...(await steer(agent, resumption, base, keep)) };
  return drive(request, readDecision(resumeData), {
    generate: () => agent.resumeGenerate(resumeData, options),
    stream: () => agent.resumeStream(resumeData, options),
  });
}

function optionsOf(
  request: RunRequest<AgentConfig>,
  messageId: string | undefined,
): AgentExecutionOptionsBase<unknown> {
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
    const result = await currentDrive.run({ decision, signal }, async () =>
      onChunk ? drain(await calls.stream(), onChunk) : calls.generate(),
    );
    // Mastra ends an aborted run quietly, which would pass for the message having been handled.
    if (result.finishReason !== "stop") signal.throwIfAborted();
    return result;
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
