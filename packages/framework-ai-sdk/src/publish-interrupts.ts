import { AgentWaitError, systemClock, type Published } from "@agent-wait/core";
import { publishStop, type PublishStopOptions } from "@agent-wait/core/history";
import type { ToolSet } from "ai";
import { storable, type AiSdkInput } from "./history.ts";
import { stopOf, type AiSdkResult } from "./questions.ts";
import { FRAMEWORK } from "./wait.ts";

export interface AiSdkPublishOptions extends PublishStopOptions {
  /** The `messages` or the `prompt` that the run was called with. A result does not hold them. */
  readonly messages: AiSdkInput;
  /** Its `tools`. Needed for an `outputSchema`, and for a gated tool that `toolApproval` parked. */
  readonly tools?: ToolSet | undefined;
}

/**
 * For a host that calls `generateText` or `streamText` itself: stores the parked run in `store`
 * and announces its questions. An `AiSdkAdapter` on the same store takes the answers.
 */
export async function publishInterrupts<Tools extends ToolSet>(
  result: AiSdkResult<Tools>,
  threadId: string,
  { messages: given, tools = {}, ...options }: AiSdkPublishOptions,
): Promise<Published> {
  if (given === undefined) {
    const message = "Give publishInterrupts() the `messages` that the run was called with.";
    throw new AgentWaitError("invalid_options", message);
  }
  const messages = storable(typeof given === "string" ? [{ role: "user", content: given }] : given);
  const stop = await stopOf(result, { threadId, messages, tools, askedAt: systemClock.now() });
  return publishStop({ ...stop, framework: FRAMEWORK }, threadId, options);
}
