// The agent's process. It handles one message, a start or a reply, and exits.

import { join } from "node:path";
import { currentWait, WaitPublisher, WebhookAnnounce } from "@agent-wait/core";
import { LangGraphAdapter, wait } from "@agent-wait/framework-langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { createAgent, tool } from "langchain";
import { z } from "zod";
import { pay } from "./payments.ts";
import { ScriptedModel } from "./scripted-model.ts";

const env = z
  .object({ DATA_FOLDER: z.string(), WEBHOOK_URL: z.url(), WEBHOOK_SECRET: z.string() })
  .parse(process.env);

const refund = tool(
  ({ order, amount }) => {
    pay(env.DATA_FOLDER, { order, amount, idempotencyKey: currentWait().idempotencyKey });
    return `Refunded $${amount} for order ${order}.`;
  },
  {
    name: "refund",
    description: "Refunds an order, in dollars.",
    schema: z.object({ order: z.string(), amount: z.number().positive() }),
  },
);

const gatedRefund = wait(
  {
    when: ({ amount }) => amount > 250,
    editable: ["amount"],
    timeout: "P3D",
    default: { action: "reject" },
  },
  refund,
);

const agent = createAgent({
  model: new ScriptedModel(),
  tools: [gatedRefund],
  checkpointer: SqliteSaver.fromConnString(join(env.DATA_FOLDER, "threads.db")),
});

const publisher = new WaitPublisher(new LangGraphAdapter(agent), {
  name: "refunds",
  announce: [new WebhookAnnounce(env.WEBHOOK_URL, { secret: env.WEBHOOK_SECRET })],
});

const { status, result, open, issues } = await publisher.handle(process.argv[2]);

const report = (text: string): void => console.log(`  agent, pid ${process.pid}: ${text}`);
if (status !== "ran") report(`${status}, so nothing ran. ${issues?.[0]?.message ?? ""}`.trim());
else if (open.length > 0) report("parked on a question, and exits.");
else report(`"${result?.messages.at(-1)?.text}"`);
