import type { BaseCheckpointSaver, CheckpointTuple } from "@langchain/langgraph";
import { overriding } from "./overriding.ts";

// A start's `message_id` is kept in the metadata of its run's checkpoints. It is then stored in the
// same write as the input, and no crash can leave a run that does not know which message began it.

const FIELD = "agent_wait_message_id";

/** `saver`, with `messageId` added to each checkpoint that it stores. */
export function stamping(
  saver: BaseCheckpointSaver,
  messageId: string | undefined,
): BaseCheckpointSaver {
  const stamp = { [FIELD]: messageId ?? null };
  return overriding(saver, {
    put: (config, checkpoint, metadata, versions) =>
      saver.put(config, checkpoint, { ...metadata, ...stamp }, versions),
  });
}

export async function messageIdOf(
  saver: BaseCheckpointSaver,
  latest: CheckpointTuple,
): Promise<string | undefined> {
  let tuple: CheckpointTuple | undefined = latest;
  // Checkpoints have no stamp where the host resumed or updated the thread by itself.
  while (tuple?.metadata) {
    if (FIELD in tuple.metadata) return (tuple.metadata[FIELD] as string | null) ?? undefined;
    if (tuple.metadata.source === "input" || !tuple.parentConfig) break;
    tuple = await saver.getTuple(tuple.parentConfig);
  }
  return undefined;
}
