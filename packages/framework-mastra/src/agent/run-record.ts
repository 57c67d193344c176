import { createEmptyWorkflowSnapshot, type WorkflowsStorage } from "@mastra/core/storage";
import { fromResult, toResult } from "./format.ts";

// Mastra deletes an agent's snapshot when the run ends, and with it the id of the message that
// began it. This row outlives the snapshot. It is a finished run of a workflow that does not
// exist, because runs are the one thing that every store on which an agent can park must keep.

export interface RunRecord {
  readonly messageId: string | undefined;
}

export class RunRecords {
  readonly #store: WorkflowsStorage;
  readonly #workflowName: string;

  constructor(store: WorkflowsStorage, agentId: string) {
    this.#store = store;
    this.#workflowName = `agent-wait:${agentId}`;
  }

  async read(runId: string): Promise<RunRecord | undefined> {
    const row = await this.#store.loadWorkflowSnapshot({ workflowName: this.#workflowName, runId });
    return fromResult(row) as RunRecord | undefined;
  }

  async write(runId: string, record: RunRecord): Promise<void> {
    const result = toResult(record);
    await this.#store.persistWorkflowSnapshot({
      workflowName: this.#workflowName,
      runId,
      snapshot: { ...createEmptyWorkflowSnapshot(runId), status: "success", result },
    });
  }
}
