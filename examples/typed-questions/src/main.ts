// Takes a small claim and a large one through the workflow, with scripted answers.

import { WaitPublisher, type Envelope, type Json } from "@agent-wait/core";
import { describeIssue } from "@agent-wait/core/kit";
import { LangGraphAdapter } from "@agent-wait/framework-langgraph";
import { claims } from "./claims.ts";

const publisher = new WaitPublisher(new LangGraphAdapter(claims), { name: "claims", announce: [] });

async function settle(customer: string, amount: number, answers: readonly Json[]): Promise<void> {
  console.log(`${customer} claims $${amount}`);
  let outcome = await publisher.handle({ thread_id: customer, input: { customer, amount } });
  for (const answer of answers) {
    const [question] = outcome.open;
    if (!question) break;
    if (outcome.status === "ran") console.log(`  ${describe(question)}`);
    console.log(`    answer: ${JSON.stringify(answer)}`);
    outcome = await publisher.resume({ ...question.reply_with, answer });
    for (const issue of outcome.issues ?? []) console.log(`    refused: ${describeIssue(issue)}`);
  }
  console.log(`  sent: ${outcome.result?.letter}\n`);
}

function describe({ content, features: { routing, ttl } }: Envelope): string {
  const hours = (ttl?.seconds ?? 0) / 3600;
  return `${content?.type} for ${routing?.primary.channels.join(", ")}, within ${hours} h: ${content?.prompt}`;
}

await settle("Ana", 80, [
  { selected: "decline" },
  { edited_content: "Dear Ana, the warranty has ended, so we cannot accept your claim." },
]);

await settle("Bo", 4200, [
  { selected: "refund" },
  { paid: 5000, costCentre: "returns" },
  { paid: 4000, costCentre: "returns" },
  { edited_content: "Dear Bo, we are sorry. $4000 is on its way." },
]);
