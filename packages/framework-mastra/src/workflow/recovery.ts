import type { WorkflowsStorage } from "@mastra/core/storage";
import type { WorkflowRunState } from "@mastra/core/workflows";
import { isLeased } from "../storage/run-store.ts";
import { stepsIn, suspensionsIn } from "../storage/suspensions.ts";

// What has to be known and mended about a run that is stored as running, before `restart()`.

/** As long as Mastra's own lease on a workflow run. */
const CLAIM_MS = 15_000;

/**
 * Whether the run is marked as running with no step begun. Either a resume has claimed it and has
 * stored no answer yet, or its steps have just suspended. Both ways it is, in truth, suspended.
 */
export function isOnlyClaimed({ activeStepsPath, suspendedPaths }: WorkflowRunState): boolean {
  return Object.keys(activeStepsPath).length === 0 && Object.keys(suspendedPaths).length > 0;
}

export async function isBeingRun(
  store: WorkflowsStorage,
  workflowName: string,
  snapshot: WorkflowRunState,
): Promise<boolean> {
  const { runId } = snapshot;
  if (await isLeased(store, runId)) return true;
  if (!isOnlyClaimed(snapshot)) return false;
  // A resume marks the run first and takes the lease after, so a fresh mark may be a live process's.
  const row = await store.getWorkflowRunById({ workflowName, runId });
  return row !== null && Date.now() - new Date(row.updatedAt).getTime() < CLAIM_MS;
}

export async function releaseClaim(
  store: WorkflowsStorage,
  workflowName: string,
  { runId, status }: WorkflowRunState,
): Promise<void> {
  const opts = { status: "suspended", expectedStatus: status } as const;
  await store.updateWorkflowState({ workflowName, runId, opts });
}

/**
 * A restart resumes a suspended nested workflow without naming a step, and fails the run if there
 * are several. So each is left with one; Mastra lists the others again when that one is through.
 */
export async function narrowNested(
  store: WorkflowsStorage,
  snapshot: WorkflowRunState,
  answeredStepIds: readonly string[],
): Promise<void> {
  for (const [stepId, step] of stepsIn(snapshot)) {
    if (step.status !== "running") continue;
    const items = suspensionsIn(snapshot).filter((suspension) => suspension.stepId === stepId);
    for (const runId of new Set([snapshot.runId, ...items.flatMap((i) => i.nestedRunId ?? [])])) {
      const child = await store.loadWorkflowSnapshot({ workflowName: stepId, runId });
      if (!child?.parentWorkflow) continue;
      const paths = Object.entries(child.suspendedPaths);
      const kept = paths.find(([id]) => answeredStepIds.includes(id)) ?? paths[0];
      if (child.status !== "suspended" && !isOnlyClaimed(child)) {
        await narrowNested(store, child, answeredStepIds);
      } else if (kept && paths.length > 1) {
        const opts = { status: child.status, suspendedPaths: Object.fromEntries([kept]) };
        await store.updateWorkflowState({ workflowName: stepId, runId, opts });
      }
    }
  }
}
