import type { WorkflowsStorage } from "@mastra/core/storage";
import type { WorkflowRunState } from "@mastra/core/workflows";
import { suspensionsIn, type Suspension } from "../storage/suspensions.ts";

/** One workflow on the way from the outer run to a suspended step, and which step of it is taken. */
export interface Level {
  readonly workflowName: string;
  readonly runId: string;
  readonly stepId: string;
  readonly foreachIndex: number | undefined;
}

export interface Located extends Suspension {
  /** From the outer workflow inwards. The last level names the step itself. */
  readonly address: readonly [Level, ...Level[]];
}

/** Every suspended step of a run, at any depth. A parent's snapshot shows one for each child. */
export async function locateSuspensions(
  store: WorkflowsStorage,
  workflowName: string,
  snapshot: WorkflowRunState,
): Promise<Located[]> {
  const found = suspensionsIn(snapshot).map(async (suspension): Promise<Located[]> => {
    const { stepId, foreachIndex, nestedRunId, resumeData } = suspension;
    const level = { workflowName, runId: snapshot.runId, stepId, foreachIndex };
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

/**
 * Mastra passes `forEachIndex` to the outer workflow only, and a nested foreach would give one
 * answer to all its items. A label does reach every level, so each such foreach is given one that
 * names the item. No other label is used: Mastra resumes whatever is parked if one is missing.
 */
export async function labelNestedItems(
  store: WorkflowsStorage,
  address: Located["address"],
  label: string,
): Promise<void> {
  for (const [depth, { workflowName, runId, foreachIndex }] of address.entries()) {
    if (depth === 0 || foreachIndex === undefined) continue;
    // A label's step replaces the whole path below it. Mastra takes a path where its types say string.
    const stepId = address.slice(depth).map((level) => level.stepId) as unknown as string;
    await store.updateWorkflowState({
      workflowName,
      runId,
      opts: {
        status: "suspended",
        expectedStatus: "suspended",
        resumeLabels: { [label]: { stepId, foreachIndex } },
      },
    });
  }
}
