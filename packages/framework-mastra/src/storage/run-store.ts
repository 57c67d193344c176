import { AgentWaitError } from "@agent-wait/core";
import type { Mastra } from "@mastra/core/mastra";
import type { WorkflowsStorage } from "@mastra/core/storage";

/** Where Mastra keeps its runs. An agent's run is a workflow run too. */
export async function runStoreOf(
  mastra: Mastra | undefined,
  owner: string,
): Promise<WorkflowsStorage> {
  const store = await mastra?.getStorage()?.getStore("workflows");
  if (store) return store;
  throw storageRequired(owner);
}

export function storageRequired(owner: string): AgentWaitError {
  return new AgentWaitError(
    "storage_required",
    `"${owner}" has no storage, so it could not be resumed. Register it first: new Mastra({ storage, workflows, agents }).`,
  );
}

/** Whether a process holds this lease. One that has died holds it until it lapses. */
export async function isLeased(store: WorkflowsStorage, lease: string): Promise<boolean> {
  if (!(await store.supportsRunFencing())) return false;
  return (await store.getRunOwnership({ runId: lease }))?.live === true;
}

/** Whether Mastra threw this, with one of these ids. */
export function isMastraError(error: unknown, ...ids: string[]): boolean {
  return error instanceof Error && "id" in error && ids.some((id) => id === error.id);
}
