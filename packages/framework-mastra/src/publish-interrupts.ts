import {
  createPublishInterrupts,
  decide,
  parseReply,
  type Decision,
  type Published,
  type PublishOptions,
  type Reply,
} from "@agent-wait/core";
import { resolutionOf } from "@agent-wait/core/kit";
import { MastraAdapter, type MastraSource } from "./mastra-adapter.ts";

export interface MastraPublishOptions extends PublishOptions {
  /** The workflow or agent that ran. Its storage has the questions that a result leaves out. */
  readonly source: MastraSource;
}

/**
 * For a host that runs Mastra itself: announces all that the run `threadId` is parked on. Call it
 * once the run has ended, which for a stream is after the last chunk.
 */
export async function publishInterrupts(
  result: unknown,
  threadId: string,
  { source, ...options }: MastraPublishOptions,
): Promise<Published> {
  const adapter = new MastraAdapter(source);
  const interruptsIn = async () => (await adapter.pending(threadId)).interrupts;
  return createPublishInterrupts({ interruptsIn })(result, threadId, options);
}

/**
 * The `resumeData` for a host that resumes a gated call with Mastra's own `resume`. It names its
 * question, because Mastra hands one answer to several calls and lets a model write one.
 */
export function resumeDataFor(reply: Reply): Decision {
  const checked = parseReply(reply);
  return { ...decide(null, resolutionOf(checked)), decides: checked.question_id };
}
