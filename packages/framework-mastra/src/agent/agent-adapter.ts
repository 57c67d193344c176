import {
  AgentWaitError,
  approvalInterrupt,
  readDecision,
  type Decision,
  type FrameworkAdapter,
  type InvokeRequest,
  type RunRequest,
  type RunResult,
  type StandardSchema,
  type ThreadState,
} from "@agent-wait/core";
import { digest } from "@agent-wait/core/kit";
import type { Agent } from "@mastra/core/agent";
import type { RequestContext } from "@mastra/core/request-context";
import type { WorkflowsStorage } from "@mastra/core/storage";
import type { WorkflowRunState } from "@mastra/core/workflows";
import { answerIssues, pauseOf, type Pause } from "../pauses.ts";
import { messageIdIn, storedContext } from "../storage/message-id.ts";
import { FRAMEWORK } from "../storage/payload.ts";
import { runStoreOf } from "../storage/run-store.ts";
import {
  resumeAgent,
  startAgent,
  type AgentConfig,
  type AgentResult,
  type AnyAgent,
} from "./calling.ts";
import {
  AGENT_LOOP,
  claimOn,
  isBeingResumed,
  isClaimRefused,
  letClaimLapse,
  secureTurn,
  underClaim,
} from "./claims.ts";
import { findDelegate, type Delegate } from "./delegates.ts";
import { RunRecords } from "./run-record.ts";
import { translate, type Resumption } from "./resumption.ts";
import { suspendedCalls, type SuspendedCall } from "./suspended-calls.ts";

export interface AgentPause extends Pause {
  readonly call: SuspendedCall;
  /** If a sub-agent or a workflow asked: which, and the question as it has it. */
  readonly inner?: { readonly delegate: Delegate; readonly pause: Pause };
}

/** A run that has suspended, and may have been claimed by a resume since. */
interface SuspendedRun {
  readonly snapshot: WorkflowRunState;
  readonly requestContext: RequestContext;
  readonly calls: readonly (SuspendedCall & { readonly delegate: Delegate | undefined })[];
}

type Request = RunRequest<AgentConfig>;
type Ran = RunResult<AgentResult, AgentPause>;

export class AgentAdapter implements FrameworkAdapter<AgentConfig, AgentResult, AgentPause> {
  readonly #agent: Agent;
  /** A sub-agent's run is not a thread: no message begins it, so nothing is recorded for it. */
  readonly #isDelegate: boolean;

  constructor(agent: AnyAgent, { isDelegate = false } = {}) {
    this.#agent = agent as Agent;
    this.#isDelegate = isDelegate;
  }

  async pending(threadId: string): Promise<ThreadState<AgentPause>> {
    const run = await this.#load(threadId);
    if (!run) {
      const record = await (await this.#records()).read(threadId);
      return { status: record ? "finished" : "unknown", interrupts: [], ...record };
    }
    const { snapshot, calls } = run;
    const messageId = messageIdIn(run.requestContext);
    const claim = claimOn(snapshot);
    const statuses = calls.flatMap(({ delegate }) => delegate?.state.status ?? []);
    if (statuses.includes("busy") || (await isBeingResumed(await this.#store(), snapshot))) {
      return { status: "busy", interrupts: [], messageId };
    }
    const open = calls.filter(({ toolCallId }) => toolCallId !== claim?.toolCallId);
    const interrupts = (await Promise.all(open.map((call) => this.#pausesOf(run, call)))).flat();
    if (claim?.failed || statuses.includes("failed"))
      return { status: "failed", interrupts, messageId };
    const parked = !claim && statuses.every((status) => status === "parked");
    return { status: parked ? "parked" : "unfinished", interrupts, messageId };
  }

  async invoke(input: unknown, request: InvokeRequest<AgentConfig>): Promise<Ran> {
    const { threadId, messageId } = request;
    const other = await this.#snapshot(threadId);
    if (other && suspendedCalls(other).some(({ agentId }) => agentId !== this.#agent.id)) {
      throw new AgentWaitError(
        "invalid_message",
        "Another agent is parked on this thread id, and Mastra would overwrite its run. Give each agent thread ids of its own.",
      );
    }
    const result = await startAgent(this.#agent, input, request, messageId);
    // A suspended run has the id in its snapshot, and is recorded before it is resumed.
    if (result?.finishReason !== "suspended") await this.#record(threadId, messageId);
    return { status: "ran", result };
  }

  async resume(pause: AgentPause, decision: Decision, request: Request): Promise<Ran> {
    const { call, inner } = pause;
    const issues = await answerIssues(pause, decision);
    if (issues.length > 0) return { status: "invalid", issues };

    const resumption = translate(inner?.delegate.soleCall ?? call, decision);
    if (inner && (!inner.delegate.soleCall || resumption.standIn)) {
      const ran = await inner.delegate.resume(inner.pause, decision, request);
      return ran.status === "ran" ? this.#reportEnded(request, ran.result) : ran;
    }
    if (resumption.resumeData === null) {
      const message = "Mastra takes null for no answer, and would run the tool from the start";
      return { status: "invalid", issues: [{ path: [], message }] };
    }
    await inner?.delegate.secure?.();
    return this.#resume({ ...resumption, call }, request);
  }

  /** Readies a sub-agent's run for Mastra to resume, or to take over, through its parent. */
  async secure(runId: string): Promise<void> {
    const snapshot = await this.#snapshot(runId);
    if (!snapshot) return;
    const store = await this.#store();
    await secureTurn(store, snapshot);
    if (snapshot.status === "running") await letClaimLapse(store, runId);
  }

  async finish(request: Request): Promise<Ran> {
    const run = await this.#load(request.threadId);
    if (!run) return { status: "busy" };
    const claim = claimOn(run.snapshot);
    const call = run.calls.find(({ toolCallId }) => toolCallId === claim?.toolCallId);
    if (claim && call) {
      // Mastra lets the same resume take over a claim that has lapsed.
      await letClaimLapse(await this.#store(), request.threadId);
      await call.delegate?.secure?.();
      const { resumeData, done } = claim;
      const decision = readDecision(resumeData);
      const standIn =
        done ??
        (call.delegate
          ? await call.delegate.outputIfEnded()
          : decision && translate(call, decision).standIn);
      return this.#resume({ call, resumeData, standIn }, request);
    }
    const delegate = run.calls
      .map((each) => each.delegate)
      .find((each) => each?.state.status === "unfinished" || each?.state.status === "failed");
    const ran = await delegate?.finish(request);
    return ran && ran.status !== "ran" ? ran : this.#reportEnded(request, ran?.result);
  }

  /** Gives the model the output of a delegate that was run to its end past the agent. */
  async #reportEnded(request: Request, result: unknown): Promise<Ran> {
    for (const call of (await this.#load(request.threadId))?.calls ?? []) {
      const standIn = await call.delegate?.outputIfEnded(result);
      if (!standIn) continue;
      return this.#resume({ call, resumeData: {}, standIn }, request);
    }
    return { status: "ran", result: undefined };
  }

  async #resume(resumption: Resumption, request: Request): Promise<Ran> {
    const snapshot = await this.#snapshot(request.threadId);
    if (!snapshot) return { status: "busy" };
    await this.#record(request.threadId, messageIdIn(storedContext(snapshot)));
    try {
      const intent = { toolCallId: resumption.call.toolCallId, resumeData: resumption.resumeData };
      const result = await underClaim(await this.#store(), snapshot, intent, (keep) =>
        resumeAgent(this.#agent, resumption, request, keep),
      );
      return { status: "ran", result };
    } catch (error) {
      if (isClaimRefused(error)) return { status: "busy" };
      throw error;
    }
  }

  async #pausesOf(run: SuspendedRun, call: SuspendedRun["calls"][number]): Promise<AgentPause[]> {
    const { delegate, toolCallId, toolName, suspendedAt, approval, payload } = call;
    if (delegate) {
      return delegate.state.interrupts.map((pause) => ({
        ...pause,
        call,
        inner: { delegate, pause },
      }));
    }
    const place = [this.#agent.id, run.snapshot.runId, toolCallId];
    if (approval) {
      const id = digest(place, suspendedAt, toolName, approval.args);
      const held = { id, framework: FRAMEWORK, askedAt: suspendedAt, name: toolName };
      return [{ ...approvalInterrupt({ ...held, args: approval.args }), call }];
    }
    const resumeSchema = async () => {
      const tools = await this.#agent.listTools({ requestContext: run.requestContext });
      return (tools[toolName] as { resumeSchema?: StandardSchema } | undefined)?.resumeSchema;
    };
    return [{ ...(await pauseOf({ place, payload, suspendedAt, resumeSchema })), call }];
  }

  async #load(runId: string): Promise<SuspendedRun | undefined> {
    const snapshot = await this.#snapshot(runId);
    // All agents' runs share one name in storage, and one that never suspended has no calls.
    const own = snapshot
      ? suspendedCalls(snapshot).filter((c) => c.agentId === this.#agent.id)
      : [];
    if (!snapshot || own.length === 0) return undefined;
    const requestContext = storedContext(snapshot);
    const subAgent = (agent: AnyAgent) => new AgentAdapter(agent, { isDelegate: true });
    const calls = own.map(async (call) => ({
      ...call,
      delegate: await findDelegate(this.#agent, call, { requestContext, subAgent }),
    }));
    return { snapshot, requestContext, calls: await Promise.all(calls) };
  }

  async #snapshot(runId: string): Promise<WorkflowRunState | null> {
    return (await this.#store()).loadWorkflowSnapshot({ workflowName: AGENT_LOOP, runId });
  }

  async #record(threadId: string, messageId: string | undefined): Promise<void> {
    if (!this.#isDelegate) await (await this.#records()).write(threadId, { messageId });
  }

  async #records(): Promise<RunRecords> {
    return new RunRecords(await this.#store(), this.#agent.id);
  }

  #store(): Promise<WorkflowsStorage> {
    return runStoreOf(this.#agent.getMastraInstance(), this.#agent.id);
  }
}
