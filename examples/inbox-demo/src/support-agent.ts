// A LangChain agent with three tools, each behind a different kind of question.

import { Content, currentWait, type EditDraftAnswer } from "@agent-wait/core";
import { LangGraphAdapter, wait } from "@agent-wait/framework-langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { createAgent, tool } from "langchain";
import { z } from "zod";
import { ScriptedModel } from "./scripted-model.ts";

export function supportAgent(file: string, act: (deed: string) => string): LangGraphAdapter {
  const refund = wait(
    {
      when: ({ amount }) => amount > 250,
      editable: ["amount"],
      channels: ["finance"],
      timeout: "PT4H",
      default: { action: "reject" },
      tags: { team: "finance" },
    },
    tool(({ order, amount }) => act(`refunded ${amount} on order ${order}`), {
      name: "issue_refund",
      description: "Refunds an order.",
      schema: z.object({
        order: z.string(),
        customer: z.string(),
        amount: z.number().positive(),
        currency: z.string(),
        reason: z.string(),
      }),
    }),
  );

  const reply = wait(
    {
      content: ({ to, draft }) => Content.editDraft({ prompt: `Check the reply to ${to}`, draft }),
      channels: ["support"],
      timeout: "P1D",
    },
    tool(
      ({ to }) => {
        const text = currentWait<EditDraftAnswer>().answer?.edited_content;
        return act(`wrote to ${to}: ${JSON.stringify(text)}`);
      },
      {
        name: "send_reply",
        description: "Mails a customer.",
        schema: z.object({ to: z.string(), draft: z.string() }),
      },
    ),
  );

  const erase = wait(
    {
      content: ({ account }) =>
        Content.typeToConfirm({
          prompt: `Erase the account ${account} for good?`,
          details: { requested_by: "its owner", invoices: 14, open_balance: 0 },
          phrase: account,
        }),
      channels: ["support"],
      timeout: "P3D",
      default: { decision: "reject" },
    },
    tool(({ account }) => act(`erased the account ${account}`), {
      name: "erase_account",
      description: "Deletes an account and all its data.",
      schema: z.object({ account: z.string() }),
    }),
  );

  const checkpointer = SqliteSaver.fromConnString(file);
  return new LangGraphAdapter(
    createAgent({ model: new ScriptedModel(), tools: [refund, reply, erase], checkpointer }),
  );
}
