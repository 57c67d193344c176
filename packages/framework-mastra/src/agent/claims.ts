import type { WorkflowsStorage } from "@mastra/core/storage";
import type { WorkflowRunState } from "@mastra/core/workflows";
import { isLeased, isMastraError } from "../storage/run-store.ts";
import { fromResult, toResult } from "./format.ts";

// A resume claims an agent's run, and Mastra stores nothing more until the run suspends again or
// ends. Whoever takes over a lapsed claim starts from the answered call. Three things are added here:
// that call's output is stored at once, its turn is kept safe, and a run whose model failed is kept,
// to be taken over too.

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

/** What is added to the loop's row during a resume. */
interface Kept {
  /** The turn's row as JSON text, which no store's merging of objects can change. */
  readonly turn?: string | undefined;
  readonly done?: CallOutput;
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
  const { done } = keptIn(snapshot);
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
 * Mastra stores a pause as two rows, the turn and then the loop. After a death between them it would
 * resume the new turn under the old conversation, which loses every result, and the model would make
 * its calls again. So the loop's row is given a copy of its turn before a resume, and a takeover puts
 * that back. The copy goes when Mastra next writes the row.
 */
export async function secureTurn(
  store: WorkflowsStorage,
  snapshot: WorkflowRunState,
): Promise<Kept> {
  const { runId, status } = snapshot;
  const found = keptIn(snapshot);
  if (found.turn) {
    await putTurn(store, runId, found.turn);
    return found;
  }
  const turn = await store.loadWorkflowSnapshot({ workflowName: AGENT_TURN, runId });
  const kept = { ...found, turn: turn ? JSON.stringify(turn) : undefined };
  await keepIn(store, { runId, status }, kept);
  return kept;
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
  let kept = await secureTurn(store, snapshot);
  try {
    return await resume(async (output) => {
      kept = { ...kept, done: { toolCallId: intent.toolCallId, output } };
      await keepIn(store, { runId, status: "running" }, kept);
    });
  } catch (error) {
    // Mastra deletes a run that throws or is aborted.
    if (kept.turn && !isClaimRefused(error) && !(await store.loadWorkflowRunStatus(loop))) {
      const resumeClaimIntent = { ...intent, claimedAt: FAILED_AT };
      const lapsed = { status: "pending", resumeClaimedAt: FAILED_AT, resumeClaimIntent } as const;
      await putTurn(store, runId, kept.turn);
      await store.persistWorkflowSnapshot({
        ...loop,
        snapshot: { ...snapshot, ...lapsed, result: toResult(kept) },
      });
    }
    throw error;
  }
}

function keptIn(snapshot: WorkflowRunState): Kept {
  return fromResult(snapshot) ?? {};
}

/** Stores nothing if the run has moved on from `status`. */
async function keepIn(
  store: WorkflowsStorage,
  { runId, status }: Pick<WorkflowRunState, "runId" | "status">,
  kept: Kept,
): Promise<void> {
  const opts = { status, expectedStatus: status, result: toResult(kept) as never };
  await store.updateWorkflowState({ workflowName: AGENT_LOOP, runId, opts });
}

async function putTurn(store: WorkflowsStorage, runId: string, turn: string): Promise<void> {
  const snapshot = JSON.parse(turn) as WorkflowRunState;
  await store.persistWorkflowSnapshot({ workflowName: AGENT_TURN, runId, snapshot });
}
