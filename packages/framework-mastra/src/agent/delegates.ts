import type { Decision, RunRequest, RunResult, ThreadState } from "@agent-wait/core";
import { Agent } from "@mastra/core/agent";
import type { RequestContext } from "@mastra/core/request-context";
import type { Pause } from "../pauses.ts";
import { WorkflowAdapter, type WorkflowPause } from "../workflow/workflow-adapter.ts";
import type { AgentAdapter, AgentPause } from "./agent-adapter.ts";
import type { AgentConfig, AgentResult, AnyAgent } from "./calling.ts";
import type { SuspendedCall } from "./suspended-calls.ts";

// An agent shows one question for each sub-agent or workflow that it waits for, and hands an answer
// down with no address. So a delegate's questions are read from its own run and answered there.

type Request = RunRequest<AgentConfig>;

/** The run of a sub-agent or a workflow, seen from the tool call that began it. */
export interface Delegate {
  readonly state: ThreadState<Pause>;
  /**
   * A sub-agent's only suspended call. Its answer needs no address, so it goes through the parent,
   * which then runs its delegation hooks and saves the sub-agent's messages.
   */
  readonly soleCall: SuspendedCall | undefined;
  /** Call it before a sub-agent is resumed through its parent. */
  secure?(): Promise<void>;
  resume(pause: Pause, decision: Decision, request: Request): Promise<RunResult>;
  finish(request: Request): Promise<RunResult>;
  /** What Mastra's tool for this delegate would return. `result` is that of the run, if at hand. */
  outputIfEnded(result?: unknown): Promise<{ output: unknown } | undefined>;
}

interface Lookup {
  readonly requestContext: RequestContext;
  readonly subAgent: (agent: AnyAgent) => AgentAdapter;
}

export async function findDelegate(
  parent: AnyAgent,
  { delegateRunId: runId, toolName, approval }: SuspendedCall,
  { requestContext, subAgent }: Lookup,
): Promise<Delegate | undefined> {
  if (runId === undefined) return undefined;
  for (const [name, workflow] of Object.entries(await parent.listWorkflows({ requestContext }))) {
    if (toolName === `workflow-${name}`)
      return workflowDelegate(new WorkflowAdapter(workflow), runId);
  }
  // A call that waits for a sub-agent's approval is stored under the inner tool's name.
  const delegates = await Promise.all(
    Object.entries(await parent.listAgents({ requestContext })).flatMap(([name, agent]) =>
      agent instanceof Agent && (approval || toolName === `agent-${name}`)
        ? [agentDelegate(subAgent(agent), runId)]
        : [],
    ),
  );
  return delegates.find(({ state }) => state.status !== "unknown") ?? delegates[0];
}

async function workflowDelegate(adapter: WorkflowAdapter, runId: string): Promise<Delegate> {
  const state = await adapter.pending(runId);
  return {
    state,
    soleCall: undefined,
    resume: (pause, decision, request) =>
      adapter.resume(pause as WorkflowPause, decision, within(runId, request)),
    finish: (request) => adapter.finish(within(runId, request)),
    async outputIfEnded() {
      if (!hasEnded(state)) return undefined;
      const snapshot = await adapter.snapshot(runId);
      if (snapshot?.status === "success") return { output: { runId, result: snapshot.result } };
      const error = snapshot?.error?.message ?? "The workflow was refused or cancelled";
      return { output: { runId, error } };
    },
  };
}

async function agentDelegate(adapter: AgentAdapter, runId: string): Promise<Delegate> {
  const state = await adapter.pending(runId);
  const [first, second] = state.interrupts;
  return {
    state,
    soleCall: second || first?.inner ? undefined : first?.call,
    secure: () => adapter.secure(runId),
    resume: (pause, decision, request) =>
      adapter.resume(pause as AgentPause, decision, within(runId, request)),
    finish: (request) => adapter.finish(within(runId, request)),
    async outputIfEnded(result) {
      if (!hasEnded(state)) return undefined;
      const lost =
        "The agent finished its work, and its reply was lost. Do not repeat the request.";
      return { output: { text: (result as AgentResult | undefined)?.text ?? lost } };
    },
  };
}

function hasEnded({ status }: ThreadState): boolean {
  return status === "finished" || status === "unknown";
}

/** The parent's request, for a delegate's run. Its chunks are not the agent's, so they are not sent. */
function within(
  runId: string,
  request: Request,
): RunRequest<Pick<AgentConfig, "requestContext" | "actor">> {
  const { requestContext, actor } = request.config ?? {};
  return { ...request, threadId: runId, config: { requestContext, actor }, onChunk: undefined };
}
