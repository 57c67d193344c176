import type { WorkflowsStorage } from "@mastra/core/storage";
import type { WorkflowRunState } from "@mastra/core/workflows";
import { isLeased, isMastraError } from "../storage/run-store.ts";
import { fromResult, toResult } from "./format.ts";

// A resume claims an agent's run, and Mastra stores nothing more until the run suspends again or
// ends. Whoever takes over a lapsed claim starts from the answered call. Two things are added here:
// that call's output is stored at once, and a run whose model failed is kept, to be taken over too.

/** The workflow as which Mastra stores every agent's run, and the one nested in it. */
export const AGENT_LOOP = "agentic-loop";
const AGENT_TURN = "executionWorkflow";

/** How long Mastra honours a claim that was never followed by a run. */
const CLAIM_MS = 60_000;
/** The time of the claim on a run that threw. It has lapsed, and no real claim has it. */
const FAILED_AT = 0;

/** The result that the answered call gave. */
interface CallOutput {
  readonly toolCallId: string;
  readonly output: unknown;
}

/** The resume that has claimed a run and has not seen it through. */
export interface Claim {
  readonly toolCallId: string | undefined;
  readonly resumeData: unknown;
  readonly done: CallOutput | undefined;
  readonly failed: boolean;
}

export function claimOn(snapshot: WorkflowRunState): Claim | undefined {
  const { status, resumeClaimIntent: intent, resumeClaimedAt } = snapshot;
  const done = fromResult(snapshot) as CallOutput | undefined;
  // Mastra gives a claim up if a takeover fails early, but a call that has run stays answered.
  if (status === "suspended" && !done) return undefined;
  const { toolCallId, resumeData } = intent ?? {};
  return { toolCallId, resumeData, done, failed: resumeClaimedAt === FAILED_AT };
}

/** The name of the lease that a resume takes. A workflow's has the run's own id. */
export function leaseOnAgent(runId: string): string {
  return `${AGENT_LOOP}:resume-claim:${runId}`;
}

/** Whether the resume that has claimed this run may still be at work. */
export async function isBeingResumed(
  store: WorkflowsStorage,
  { runId, status, resumeClaimedAt = FAILED_AT }: WorkflowRunState,
): Promise<boolean> {
  if (status === "suspended") return false;
  const fresh = Date.now() - resumeClaimedAt < CLAIM_MS;
  if (!(await store.supportsRunFencing())) return fresh;
  return (fresh && status === "pending") || isLeased(store, leaseOnAgent(runId));
}

/** On a store with no leases, Mastra takes over only a claim that was never followed by a run. */
export async function letClaimLapse(store: WorkflowsStorage, runId: string): Promise<void> {
  if (await store.supportsRunFencing()) return;
  const opts = { status: "pending", expectedStatus: "running" } as const;
  await store.updateWorkflowState({ workflowName: AGENT_LOOP, runId, opts });
}

/** Whether a resume threw because another process had got there first. */
export function isClaimRefused(error: unknown): boolean {
  return isMastraError(
    error,
    "AGENT_RESUME_ALREADY_CLAIMED",
    "AGENT_RESUME_NO_SNAPSHOT_FOUND",
    "AGENT_RESUME_TOOL_CALL_NOT_SUSPENDED",
  );
}

/**
 * Runs one resume of `snapshot`. `keep` stores the answered call's output, so that the call does
 * not run again if the process dies or the model fails.
 */
export async function underClaim<Result>(
  store: WorkflowsStorage,
  snapshot: WorkflowRunState,
  intent: { readonly toolCallId: string; readonly resumeData: unknown },
  resume: (keep: (output: unknown) => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const { runId } = snapshot;
  const loop = { workflowName: AGENT_LOOP, runId };
  const turn = { workflowName: AGENT_TURN, runId };
  const turnSnapshot = await store.loadWorkflowSnapshot(turn);
  let { result } = snapshot;
  try {
    return await resume(async (output) => {
      result = toResult({ toolCallId: intent.toolCallId, output });
      const opts = {
        status: "running",
        expectedStatus: "running",
        result: result as never,
      } as const;
      await store.updateWorkflowState({ ...loop, opts });
    });
  } catch (error) {
    // Mastra deletes a run that throws or is aborted.
    if (turnSnapshot && !isClaimRefused(error) && !(await store.loadWorkflowRunStatus(loop))) {
      const resumeClaimIntent = { ...intent, claimedAt: FAILED_AT };
      const lapsed = { status: "pending", resumeClaimedAt: FAILED_AT, resumeClaimIntent } as const;
      await store.persistWorkflowSnapshot({ ...turn, snapshot: turnSnapshot });
      await store.persistWorkflowSnapshot({
        ...loop,
        snapshot: { ...snapshot, ...lapsed, result },
      });
    }
    throw error;
  }
}
