import { AgentWaitError } from "@agent-wait/core";
import type { WorkflowRunState } from "@mastra/core/workflows";

// What is stored about an agent's run goes in the `result` of a snapshot, under a version.

const FORMAT = 1;

export function toResult(value: object): NonNullable<WorkflowRunState["result"]> {
  return { agent_wait: FORMAT, ...value };
}

/** What `toResult` stored in this snapshot, if anything. */
export function fromResult(snapshot: WorkflowRunState | null): object | undefined {
  const { agent_wait: format, ...value } = snapshot?.result ?? {};
  if (format === undefined) return undefined;
  if (format <= FORMAT) return value;
  throw new AgentWaitError(
    "unsupported_format",
    `This thread was stored in format ${format}, and this release reads up to ${FORMAT}. Upgrade @agent-wait/framework-mastra.`,
  );
}
