import { MastraAdapter, wait } from "@agent-wait/framework-mastra";
import { Mastra } from "@mastra/core/mastra";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { LibSQLStore } from "@mastra/libsql";
import { z } from "zod";
import { APPROVE, POLICY, REFUND } from "../workload.ts";
import { pausesOf, pay, type Pauses } from "./pauses.ts";

const schemas = {
  inputSchema: z.object({ order: z.string(), amount: z.number(), reason: z.string() }),
  outputSchema: z.object({ paid: z.number() }),
};

const gatedStep = wait(
  { ...POLICY, onRefuse: () => ({ paid: 0 }) },
  createStep({ id: "refund", ...schemas, execute: async ({ inputData }) => pay(inputData) }),
);

const suspendingStep = createStep({
  id: "refund",
  ...schemas,
  resumeSchema: z.object({ action: z.enum(["approve", "reject"]) }),
  async execute({ inputData, resumeData, suspend }) {
    if (!resumeData) return suspend({ function: "refund", args: inputData });
    return resumeData.action === "approve" ? pay(inputData) : { paid: 0 };
  },
});

export async function open({ url }: { readonly url: string }): Promise<Pauses> {
  const mastra = new Mastra({
    storage: new LibSQLStore({ id: "runs", url }),
    workflows: {
      gated: createWorkflow({ id: "gated", ...schemas })
        .then(gatedStep)
        .commit(),
      byHand: createWorkflow({ id: "byHand", ...schemas })
        .then(suspendingStep)
        .commit(),
    },
  });
  const byHand = mastra.getWorkflow("byHand");

  return pausesOf(new MastraAdapter(mastra.getWorkflow("gated")), REFUND, async (runId) => {
    await (await byHand.createRun({ runId })).start({ inputData: REFUND });
    // An answer comes in a later request, which finds the run by its id.
    return async () =>
      (await byHand.createRun({ runId })).resume({ step: "refund", resumeData: APPROVE });
  });
}
