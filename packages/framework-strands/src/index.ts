import type { Raisers } from "@agent-wait/core";
import { raisers } from "./tool-scope.ts";

export { init } from "@agent-wait/core";
export { StrandsAdapter } from "./adapter.ts";
export { publishInterrupts } from "./framework.ts";
export type { AgentFactory } from "./session.ts";
export type { StrandsInterrupt } from "./stored-interrupts.ts";
export { hitlNode } from "./tool-scope.ts";
export { wait } from "./wait.ts";

export const {
  raiseInterrupt,
  raiseApproval,
  raiseToolCall,
  raiseBatchApproval,
  raiseTypeToConfirm,
  raiseChoice,
  raiseMultiChoice,
  raiseRanking,
  raiseText,
  raiseForm,
  raiseEditDraft,
}: Raisers = raisers;
