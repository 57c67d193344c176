import type { AnnounceAdapter, Message } from "@agent-wait/core";
import { isReply } from "@agent-wait/core";
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import type { Sabotage } from "./settings.ts";

// Ways to break a worker on purpose, so that the checker can be seen to fail.

/** What the agent is given in place of a message. With nothing, it is acknowledged all the same. */
export function tamper(sabotage: Sabotage | undefined, message: Message): Message | undefined {
  if (!isReply(message)) return message;
  if (sabotage === "drop-replies") return undefined;
  if (sabotage !== "forge-approvals") return message;
  const { thread_id, question_id } = message;
  return { thread_id, question_id, answer: { action: "approve" } };
}

export function muffle(
  sabotage: Sabotage | undefined,
  announcer: AnnounceAdapter,
): AnnounceAdapter {
  return sabotage === "mute" ? { ...announcer, announce: async () => {} } : announcer;
}

/** Has the checkpointer drop the record that a gated call has returned. */
export function impair(sabotage: Sabotage | undefined, saver: BaseCheckpointSaver): void {
  if (sabotage !== "forget-results") return;
  const putWrites = saver.putWrites.bind(saver);
  saver.putWrites = async (config, writes, task) => {
    if (!JSON.stringify(writes).includes('"kind":"returned"'))
      await putWrites(config, writes, task);
  };
}
