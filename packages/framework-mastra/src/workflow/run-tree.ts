import type { WorkflowsStorage } from "@mastra/core/storage";
import type { WorkflowRunState } from "@mastra/core/workflows";
import { suspensionsIn, type Suspension } from "../storage/suspensions.ts";

/** One workflow on the way from the outer run to a suspended step, and which step of it is taken. */
export interface Level {
  readonly workflowName: string;
  readonly runId: string;
  readonly stepId: string;
  readonly foreachIndex: number | undefined;
  /** Set if the step is missing from the snapshot's `suspendedPaths`: what that should be. */
  readonly mendedPaths: WorkflowRunState["suspendedPaths"] | undefined;
}

export interface Located extends Suspension {
  /** From the outer workflow inwards. The last level names the step itself. */
  readonly address: readonly [Level, ...Level[]];
}

interface GraphEntry {
  readonly id?: string;
  readonly step?: GraphEntry;
  readonly steps?: readonly GraphEntry[];
}

/** Every suspended step of a run, at any depth. A parent's snapshot shows one for each child. */
export async function locateSuspensions(
  store: WorkflowsStorage,
  workflowName: string,
  snapshot: WorkflowRunState,
): Promise<Located[]> {
  const found = suspensionsIn(snapshot).map(async (suspension): Promise<Located[]> => {
    const { stepId, foreachIndex, nestedRunId, resumeData } = suspension;
    const { runId, suspendedPaths } = snapshot;
    const mendedPaths = suspendedPaths[stepId]
      ? undefined
      : { ...suspendedPaths, ...pathTo(snapshot, stepId) };
    const level = { workflowName, runId, stepId, foreachIndex, mendedPaths };
    if (nestedRunId === undefined) return [{ ...suspension, address: [level] }];

    const child = await store.loadWorkflowSnapshot({ workflowName: stepId, runId: nestedRunId });
    const inside = child ? await locateSuspensions(store, stepId, child) : [];
    return inside.map((inner) => ({
      ...inner,
      resumeData: inner.resumeData ?? resumeData,
      address: [level, ...inner.address],
    }));
  });
  return (await Promise.all(found)).flat();
}

/** A step's entry for `suspendedPaths`: its place in the graph, and in a parallel or a branch. */
export function pathTo(
  { serializedStepGraph }: WorkflowRunState,
  stepId: string,
): WorkflowRunState["suspendedPaths"] {
  const isStep = (entry: GraphEntry | undefined): boolean =>
    entry !== undefined && (entry.step ? isStep(entry.step) : entry.id === stepId);
  for (const [index, entry] of (serializedStepGraph as GraphEntry[]).entries()) {
    const arm = entry.steps?.findIndex(isStep) ?? -1;
    if (arm >= 0) return { [stepId]: [index, arm] };
    if (isStep(entry)) return { [stepId]: [index] };
  }
  return {};
}

/**
 * Readies the snapshots for a resume of this step and no other. It seldom has to write.
 *
 * - A restart forgets to list the arms of a parallel that had suspended before it.
 * - Mastra passes `forEachIndex` to the outer workflow only, and a nested foreach would give one
 *   answer to all its items. A label does reach every level, so the item is given one. No other
 *   label is used: if one is missing, Mastra resumes whatever is parked.
 */
export async function aimAt(
  store: WorkflowsStorage,
  address: Located["address"],
  label: string,
): Promise<void> {
  for (const [depth, { workflowName, runId, foreachIndex, mendedPaths }] of address.entries()) {
    const labelled = depth > 0 && foreachIndex !== undefined;
    if (!labelled && !mendedPaths) continue;
    // A label's step replaces the whole path below it. Mastra takes a path where its types say string.
    const stepId = address.slice(depth).map((level) => level.stepId) as unknown as string;
    await store.updateWorkflowState({
      workflowName,
      runId,
      opts: {
        status: "suspended",
        expectedStatus: "suspended",
        ...(labelled && { resumeLabels: { [label]: { stepId, foreachIndex } } }),
        ...(mendedPaths && { suspendedPaths: mendedPaths }),
      },
    });
  }
}
