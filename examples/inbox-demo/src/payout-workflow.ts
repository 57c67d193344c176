// A Mastra workflow that may ask how to pay a supplier, and whether to.

import { Content, currentWait, type ChoiceAnswer, type FrameworkAdapter } from "@agent-wait/core";
import { MastraAdapter, wait } from "@agent-wait/framework-mastra";
import { Mastra } from "@mastra/core/mastra";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { LibSQLStore } from "@mastra/libsql";
import { z } from "zod";

const invoice = z.object({
  supplier: z.string(),
  invoice: z.string(),
  amount: z.number(),
  currency: z.string(),
  method: z.string().optional(),
});
const receipt = z.object({ done: z.string() });

export function payoutWorkflow(
  file: string,
  act: (deed: string) => string,
  patienceSeconds: number,
): FrameworkAdapter {
  const chooseMethod = wait(
    {
      when: ({ method }) => method === undefined,
      content: ({ supplier, ...details }) =>
        Content.choice({
          prompt: `How should ${supplier} be paid?`,
          details,
          options: [
            { value: "sepa", label: "SEPA transfer", description: "Free, and arrives in two days" },
            { value: "instant", label: "Instant transfer", description: "Costs 12 EUR" },
          ],
        }),
      channels: ["finance"],
      timeout: "PT8H",
      default: { selected: "sepa" },
    },
    createStep({
      id: "choose_method",
      inputSchema: invoice,
      outputSchema: invoice,
      execute: async ({ inputData }) => ({
        ...inputData,
        method: currentWait<ChoiceAnswer<string>>().answer?.selected ?? inputData.method,
      }),
    }),
  );

  const pay = wait(
    {
      when: ({ amount }) => amount > 5000,
      channels: ["finance"],
      secondaryUsers: ["cfo@example.com"],
      timeout: patienceSeconds,
      onExpiry: "forward-to-secondary",
      tags: { team: "finance" },
    },
    createStep({
      id: "pay_supplier",
      inputSchema: invoice,
      outputSchema: receipt,
      execute: async ({ inputData: { supplier, amount, method } }) => ({
        done: act(`paid ${amount} to ${supplier} by ${method}`),
      }),
    }),
  );

  const payout = createWorkflow({ id: "payout", inputSchema: invoice, outputSchema: receipt })
    .then(chooseMethod)
    .then(pay)
    .commit();
  const storage = new LibSQLStore({ id: "payouts", url: `file:${file}` });
  return new MastraAdapter(
    new Mastra({ workflows: { payout }, storage, logger: false }).getWorkflow("payout"),
  );
}
