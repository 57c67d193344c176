import { createEmptyWorkflowSnapshot, type WorkflowsStorage } from "@mastra/core/storage";
import type { AnyWorkflow, WorkflowRunState } from "@mastra/core/workflows";
import { isLeased } from "../storage/run-store.ts";
import { stepsIn, suspendedItems, suspensionsIn } from "../storage/suspensions.ts";
import { pathTo } from "./run-tree.ts";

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

/** Puts the nested workflows that were running into states that a restart can take up. */
export async function mendNested(
  store: WorkflowsStorage,
  workflow: AnyWorkflow,
  snapshot: WorkflowRunState,
  answeredStepIds: readonly string[],
): Promise<void> {
  for (const [workflowName, step] of stepsIn(snapshot)) {
    const nested = workflow.steps[workflowName];
    if (step.status !== "running" || nested?.component !== "WORKFLOW") continue;
    // Each item of a foreach has a run of its own, and a restart takes up only those that suspended.
    const runIds = step.metadata?.foreachProgress
      ? suspendedItems(step).flatMap(
          ([, item]) => item.suspendPayload?.__workflow_meta?.runId ?? [],
        )
      : [snapshot.runId];

    for (const runId of runIds) {
      const row = { workflowName, runId };
      const child = await store.loadWorkflowSnapshot(row);
      if (!child || (!step.suspendPayload && child.timestamp <= (step.startedAt ?? 0))) {
        // It had not begun. A restart would fail, or take an earlier run's result for this one's.
        const unstarted = {
          ...createEmptyWorkflowSnapshot(runId),
          status: "pending",
          context: { input: step.payload } as WorkflowRunState["context"],
          value: snapshot.value,
          parentWorkflow: { workflowId: workflow.id, runId, stepId: workflowName },
        } as const;
        await store.persistWorkflowSnapshot({ ...row, snapshot: unstarted });
      } else if (child.status === "suspended" || isOnlyClaimed(child)) {
        // A restart names no step, and fails if there are several. Mastra lists the rest again.
        const parked = suspensionsIn(child).map(({ stepId }) => stepId);
        const kept = parked.find((id) => answeredStepIds.includes(id)) ?? parked[0] ?? "";
        const opts = { status: child.status, suspendedPaths: pathTo(child, kept) };
        await store.updateWorkflowState({ ...row, opts });
      } else {
        await mendNested(store, nested as AnyWorkflow, child, answeredStepIds);
      }
    }
  }
}
