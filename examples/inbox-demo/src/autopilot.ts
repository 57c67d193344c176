// Plays the approvers through the gateway's HTTP API, and checks what came of it.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { Json } from "@agent-wait/core";
import type { Gateway, Question } from "@agent-wait/gateway";
import { GatewayClient } from "@agent-wait/gateway-client";

const ANSWERS: Readonly<Record<string, Json>> = {
  "ticket-4471": { action: "approve", args: { amount: 990 } },
  "ticket-4472": { edited_content: "Hi Sam, it ships today, with 10% off." },
  "ticket-4473": { decision: "reject", reason: "There is a legal hold" },
  "invoice-881": { selected: "instant" },
};

export async function autopilot(
  gateway: Gateway,
  url: string,
  deeds: readonly string[],
): Promise<void> {
  const signIn = async (subject: string): Promise<GatewayClient> => {
    const { token } = await gateway.credentials.issue({ role: "person", subject });
    return new GatewayClient({ url, token });
  };

  const dana = await signIn("dana@example.com");
  for (const [thread, answer] of Object.entries(ANSWERS)) {
    const reply = { ...(await questionOf(dana, thread)).envelope.reply_with, answer };
    // A double click changes nothing.
    await Promise.all([dana.answer(reply), dana.answer(reply)]);
    await questionOf(dana, thread, ({ delivery }) => delivery?.status === "confirmed");
  }

  // Dana leaves this one, and the CFO cannot see it until it escalates.
  const cfo = await signIn("cfo@example.com");
  const { envelope } = await questionOf(cfo, "invoice-882");
  await cfo.answer({ ...envelope.reply_with, answer: { action: "approve" } });
  await questionOf(cfo, "invoice-882", ({ delivery }) => delivery?.status === "confirmed");

  assert.deepEqual(deeds, [
    "refunded 990 on order A-1001",
    'wrote to sam@example.com: "Hi Sam, it ships today, with 10% off."',
    "paid 1800 to Fabrikam Paper by instant",
    "paid 48000 to Contoso Freight by sepa",
  ]);
  console.log("\nEach approved action ran once, and the rejected one did not.");
}

/** Waits until this person can see the thread's question, and it is `ready`. */
async function questionOf(
  person: GatewayClient,
  thread_id: string,
  ready: (question: Question) => boolean = () => true,
): Promise<Question> {
  const signal = AbortSignal.timeout(60_000);
  for (;;) {
    const [question] = (await person.listQuestions({ thread_id })).items;
    if (question && ready(question)) return question;
    await setTimeout(100, undefined, { signal });
  }
}
