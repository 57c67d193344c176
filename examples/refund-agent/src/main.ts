// The world around the agent: two customers, a webhook receiver and an approver. Each message goes
// to a new agent process, so nothing carries over but what is in the SQLite file.

import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Envelope, Message } from "@agent-wait/core";
import { askAtTerminal } from "./approver.ts";
import { payments } from "./payments.ts";
import { receiveWebhooks } from "./webhook-receiver.ts";

const { values: flags } = parseArgs({ options: { auto: { type: "boolean" } } });
const interactive = !flags.auto && process.stdin.isTTY && process.stdout.isTTY;

const folder = mkdtempSync(join(tmpdir(), "refund-agent-"));
const secret = randomBytes(32).toString("hex");
const heard: Envelope[] = [];
const receiver = await receiveWebhooks(secret, (envelope) => {
  heard.push(envelope);
  console.log(`  webhook, signature verified: ${envelope.type} ${envelope.question_id}`);
});

async function deliver(message: Message): Promise<void> {
  const args = [
    ...process.execArgv,
    join(import.meta.dirname, "agent.ts"),
    JSON.stringify(message),
  ];
  const env = {
    ...process.env,
    DATA_FOLDER: folder,
    WEBHOOK_URL: receiver.url,
    WEBHOOK_SECRET: secret,
  };
  const agent = spawn(process.execPath, args, { env, stdio: ["ignore", "inherit", "inherit"] });
  const [code] = await once(agent, "exit");
  if (code !== 0) throw new Error("The agent's process failed. Its own error is above.");
}

function customerWrites(thread_id: string, content: string): Promise<void> {
  console.log(`  customer: "${content}"`);
  return deliver({ thread_id, input: { messages: [{ role: "user", content }] } });
}

try {
  console.log("1. A small refund goes straight through.");
  await customerWrites("ticket-1", "Please refund $40 for order A17.");

  console.log("\n2. A refund over $250 parks the run.");
  await customerWrites("ticket-2", "Please refund $900 for order B42.");
  const [question] = heard;
  if (!question) throw new Error("No question reached the webhook.");

  console.log("\n3. No agent is running now. A person answers, and a new process takes over.");
  console.log(`  question: ${JSON.stringify(question.question)}`);
  console.log(`  open until: ${question.expires_at}`);
  const answer = interactive ? await askAtTerminal(question) : { action: "approve" };
  console.log(`  answer: ${JSON.stringify(answer)}`);
  const reply = { ...question.reply_with, answer };
  await deliver(reply);

  console.log("\n4. The same answer is delivered again.");
  await deliver(reply);

  console.log("\nPayments made:");
  for (const { order, amount } of payments(folder)) console.log(`  $${amount} for order ${order}`);
} finally {
  receiver.close();
  rmSync(folder, { recursive: true });
}
