import { systemClock, type Published } from "@agent-wait/core";
import { publishStop, type PublishStopOptions } from "@agent-wait/core/history";
import type { AnyAgent, State } from "./history.ts";
import type { OpenAIAgentsResult } from "./openai-agents-adapter.ts";
import { stopOf } from "./questions.ts";
import { FRAMEWORK } from "./wait.ts";

/**
 * For a host that calls `run` itself: stores the parked run in `store` and announces its questions.
 * An `OpenAIAgentsAdapter` on the same store takes the answers. A stream is waited for.
 */
export async function publishInterrupts<Context, Of extends AnyAgent>(
  result: OpenAIAgentsResult<Of, Context>,
  threadId: string,
  options: PublishStopOptions,
): Promise<Published> {
  // A stream lists no interruptions until it has ended.
  if ("completed" in result) await result.completed;
  const stop = await stopOf(result.state as State, { threadId, askedAt: systemClock.now() });
  return publishStop({ ...stop, framework: FRAMEWORK }, threadId, options);
}
