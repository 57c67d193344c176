import { createRaisers, type Raisers } from "@agent-wait/core";
import { withCall } from "./call.ts";
import { langGraph } from "./framework.ts";

const raisers: Raisers = createRaisers(
  {
    ...langGraph,
    interrupt: (request) =>
      withCall(request.key, undefined, (call) => langGraph.interrupt(request, call)),
  },
  () => undefined,
);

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
