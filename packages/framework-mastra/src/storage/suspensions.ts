import type { WorkflowRunState } from "@mastra/core/workflows";

/** The part of a stored step result, or of one foreach item's, that is read here. */
interface StoredStep {
  readonly status?: string;
  readonly payload?: unknown;
  readonly startedAt?: number;
  readonly suspendedAt?: number;
  /** Has `foreachProgress` while the step is a foreach that is running. */
  readonly metadata?: { readonly foreachProgress?: object };
  readonly resumePayload?: unknown;
  readonly suspendPayload?: {
    readonly __workflow_meta?: {
      /** The run of the nested workflow, if the step is one. */
      readonly runId?: string;
      /** An array, or an object keyed by index. */
      readonly foreachOutput?: Record<number, StoredStep | null>;
    };
  };
}

/** One execution of a step that has suspended and has not ended since. */
export interface Suspension {
  readonly stepId: string;
  readonly foreachIndex: number | undefined;
  readonly payload: unknown;
  readonly suspendedAt: number | undefined;
  /** Set if the step is a nested workflow, whose own snapshot then has the questions. */
  readonly nestedRunId: string | undefined;
  /** What the step is being resumed with. In a foreach it may be meant for another item. */
  readonly resumeData: unknown;
}

export function stepsIn({ context }: WorkflowRunState): [id: string, step: StoredStep][] {
  return Object.entries(context as Record<string, StoredStep>).filter(
    ([id]) => id !== "input" && id !== "__state",
  );
}

/** The suspensions of one snapshot, with a foreach taken apart into its items. */
export function suspensionsIn(snapshot: WorkflowRunState): Suspension[] {
  return stepsIn(snapshot).flatMap(([stepId, step]) => {
    const running = step.status === "running";
    if (step.status !== "suspended" && !(running && step.suspendPayload)) return [];
    const describe = (stored: StoredStep, foreachIndex?: number): Suspension => ({
      stepId,
      foreachIndex,
      payload: stored.suspendPayload,
      suspendedAt: stored.suspendedAt,
      nestedRunId: stored.suspendPayload?.__workflow_meta?.runId,
      resumeData: running ? step.resumePayload : undefined,
    });
    // A nested workflow shares its parent's run id, and passes up the items of a foreach inside it.
    const meta = step.suspendPayload?.__workflow_meta;
    if (!meta?.foreachOutput || meta.runId === snapshot.runId) return [describe(step)];
    return suspendedItems(step).map(([index, item]) => describe(item, index));
  });
}

/** The suspended items of the foreach that this step is, or that is nested in it. */
export function suspendedItems(step: StoredStep): [index: number, item: StoredStep][] {
  return Object.entries(step.suspendPayload?.__workflow_meta?.foreachOutput ?? {}).flatMap(
    ([index, item]) => (item?.status === "suspended" ? [[Number(index), item] as const] : []),
  );
}
