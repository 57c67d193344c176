import { assertLeaseHeld } from "@agent-wait/core";
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import { isResult } from "../journal.ts";
import { overriding } from "./overriding.ts";

/**
 * `saver`, refusing to write once the thread's lease is lost. A thread is its newest checkpoint, so
 * one from a process that had stalled would fork the thread and undo what the next holder has done.
 * One that passed this check and then stalled does no harm, since its id is older than theirs.
 */
export function fenced(saver: BaseCheckpointSaver, signal: AbortSignal): BaseCheckpointSaver {
  return overriding(saver, {
    async put(...args) {
      assertLeaseHeld(signal);
      return saver.put(...args);
    },
    async putWrites(config, writes, taskId) {
      // A late result moves nothing, and may yet keep the next holder from running its body again.
      if (!writes.every(isResult)) assertLeaseHeld(signal);
      return saver.putWrites(config, writes, taskId);
    },
  });
}
