import {
  readDecision,
  type Decision,
  type FrameworkAdapter,
  type InvokeRequest,
  type RunRequest,
  type RunResult,
  type ThreadState,
} from "@agent-wait/core";
import type { RequestContext } from "@mastra/core/request-context";
import type { WorkflowsStorage } from "@mastra/core/storage";
import type { AnyWorkflow, Run, Step, WorkflowRunState } from "@mastra/core/workflows";
import { currentDrive } from "../drive.ts";
import { answerIssues, pauseOf, type Pause } from "../pauses.ts";
import { contextFor, messageIdIn, storedContext } from "../storage/message-id.ts";
import { openQuestion, readPayload } from "../storage/payload.ts";
import { isMastraError, runStoreOf } from "../storage/run-store.ts";
import { sparing } from "./idle-arms.ts";
import { isActive, isBeingRun, isOnlyClaimed, prepareRestart, releaseClaim } from "./recovery.ts";
import { aimAt, locateSuspensions, type Located } from "./run-tree.ts";

/** The options of `run.start()`, and the `resourceId` of `createRun()`. */
export type WorkflowConfig = Omit<Parameters<Run["start"]>[0], "inputData" | "perStep"> & {
  readonly resourceId?: string;
};

export interface WorkflowPause extends Pause {
  readonly address: Located["address"];
}

type Result = Awaited<ReturnType<Run["start"]>>;
type Ran = RunResult<Result, WorkflowPause>;
type Options = WorkflowConfig & { readonly requestContext: RequestContext };

const TAKEN = [
  "WORKFLOW_RESUME_ALREADY_CLAIMED",
  "WORKFLOW_RESTART_RUN_OWNED",
  "WORKFLOW_RUN_NOT_SUSPENDED",
];

export class WorkflowAdapter implements FrameworkAdapter<WorkflowConfig, Result, WorkflowPause> {
  readonly #workflow: AnyWorkflow;

  constructor(workflow: AnyWorkflow) {
    this.#workflow = workflow;
  }

  async pending(threadId: string): Promise<ThreadState<WorkflowPause>> {
    const { id } = this.#workflow;
    const [store, snapshot] = [await this.#store(), await this.snapshot(threadId)];
    // `createRun` writes a pending row, and the run may never have been started.
    if (!snapshot || snapshot.status === "pending") return { status: "unknown", interrupts: [] };

    const idle = { interrupts: [], messageId: messageIdIn(storedContext(snapshot)) };
    const active = isActive(snapshot);
    if (!active && snapshot.status !== "suspended") return { ...idle, status: "finished" };
    if (active && (await isBeingRun(store, id, snapshot))) return { ...idle, status: "busy" };

    const open = (await locateSuspensions(store, id, snapshot)).filter((s) => !isAnswered(s));
    const interrupts = await Promise.all(open.map((suspension) => this.#pauseOf(suspension)));
    return { ...idle, status: active ? "unfinished" : "parked", interrupts };
  }

  invoke(inputData: unknown, request: InvokeRequest<WorkflowConfig>): Promise<Ran> {
    const { onChunk } = request;
    return this.#drive(request, { messageId: request.messageId }, (run, options) =>
      onChunk
        ? drain(run.stream({ ...options, inputData }), onChunk)
        : run.start({ ...options, inputData }),
    );
  }

  async resume(
    pause: WorkflowPause,
    decision: Decision,
    request: RunRequest<WorkflowConfig>,
  ): Promise<Ran> {
    const { address, id } = pause;
    // A bare `suspend()` cannot be resumed without running its step, so the run ends here.
    if (!pause.parked && decision.cancelled) {
      return this.#drive(request, { decision }, (run) => run.cancel().then(() => undefined));
    }
    const issues = await answerIssues(pause, decision);
    if (issues.length > 0) return { status: "invalid", issues };

    const label = `agent-wait:${id}`;
    await aimAt(await this.#store(), address, label);
    const target = {
      step: address.map(({ stepId }) => stepId),
      forEachIndex: address[0].foreachIndex,
      label,
      resumeData: pause.parked ? decision : decision.answer,
    };
    const { onChunk } = request;
    return this.#drive(request, { decision }, (run, options) =>
      onChunk
        ? drain(run.resumeStream({ ...options, ...target }), onChunk)
        : run.resume({ ...options, ...target }),
    );
  }

  async finish(request: RunRequest<WorkflowConfig>): Promise<Ran> {
    const { id } = this.#workflow;
    const [store, snapshot] = [await this.#store(), await this.snapshot(request.threadId)];
    // Another process may have taken the run up since it was found unfinished.
    if (!snapshot || !isActive(snapshot) || (await isBeingRun(store, id, snapshot)))
      return { status: "busy" };
    if (isOnlyClaimed(snapshot)) {
      await releaseClaim(store, id, snapshot);
      return { status: "ran", result: undefined };
    }
    const answered = (await locateSuspensions(store, id, snapshot)).find(isAnswered);
    const arms = await prepareRestart(
      store,
      this.#workflow,
      snapshot,
      answered?.address.map(({ stepId }) => stepId) ?? [],
    );
    const decision = readDecision(answered?.resumeData);
    return this.#drive(request, { decision }, (run, options) =>
      sparing(arms, () => run.restart(options)),
    );
  }

  async snapshot(runId: string): Promise<WorkflowRunState | null> {
    return (await this.#store()).loadWorkflowSnapshot({ workflowName: this.#workflow.id, runId });
  }

  /** Mastra stores a run's `resourceId`, and does not give it back to the steps of a resume. */
  async #resourceOf(runId: string): Promise<string | undefined> {
    const store = await this.#store();
    const row = await store.getWorkflowRunById({ workflowName: this.#workflow.id, runId });
    return row?.resourceId ?? undefined;
  }

  #store(): Promise<WorkflowsStorage> {
    return runStoreOf(this.#workflow.mastra, this.#workflow.id);
  }

  async #drive(
    request: RunRequest<WorkflowConfig>,
    cause: { messageId: string | undefined } | { decision: Decision | undefined },
    go: (run: Run, options: Options) => Promise<Result | undefined>,
  ): Promise<Ran> {
    const { threadId, signal } = request;
    const starts = "messageId" in cause;
    const { resourceId = starts ? undefined : await this.#resourceOf(threadId), ...config } =
      request.config ?? {};
    const requestContext = contextFor(config.requestContext, starts ? cause.messageId : undefined);
    const run: Run = await this.#workflow.createRun({ runId: threadId, resourceId });
    const drive = { decision: starts ? undefined : cause.decision, signal };
    try {
      const result = await currentDrive.run(drive, () => go(run, { ...config, requestContext }));
      signal.throwIfAborted();
      if (!result || result.status === "suspended") return { status: "ran", result };
      const messageId = messageIdIn(requestContext);
      return { status: "ran", result, state: { status: "finished", interrupts: [], messageId } };
    } catch (error) {
      if (isMastraError(error, ...TAKEN)) return { status: "busy" };
      throw error;
    } finally {
      // Mastra keeps a suspended run in memory for good, and another process may be the one to end it.
      this.#workflow.runs.delete(threadId);
    }
  }

  async #pauseOf({ address, payload, suspendedAt }: Located): Promise<WorkflowPause> {
    const resumeSchema = () => {
      let step: (Pick<Step, "resumeSchema"> & Partial<Pick<AnyWorkflow, "steps">>) | undefined =
        this.#workflow;
      for (const { stepId } of address) step = step?.steps?.[stepId];
      return step?.resumeSchema;
    };
    const place = address.map((at) => [at.workflowName, at.runId, at.stepId, at.foreachIndex]);
    const pause = await pauseOf({ place, payload, suspendedAt, resumeSchema });
    return { ...pause, address };
  }
}

/** Whether the answer to this suspension is stored, with the run that was acting on it. */
function isAnswered({ payload, resumeData, address }: Located): boolean {
  const parked = openQuestion(readPayload(payload));
  if (parked) return readDecision(resumeData)?.decides === parked.id;
  return resumeData !== undefined && address.every((level) => level.foreachIndex === undefined);
}

async function drain(
  output: ReturnType<Run["stream"]>,
  onChunk: (chunk: unknown) => unknown,
): Promise<Result> {
  try {
    for await (const chunk of output.fullStream) await onChunk(chunk);
  } catch (error) {
    // The run goes on whether or not anyone listens, and the thread's lock must outlast it.
    await output.result;
    throw error;
  }
  return output.result;
}
