import { Content, type Json, type TypedContent } from "@agent-wait/core";
import { expect } from "vitest";
import { z } from "zod";
import type { Case } from "../../suite/contract.ts";
import { frameworkCases, type FrameworkBench } from "../bench.ts";
import { refund } from "../script.ts";

const prompt = "What should happen to this order?";
const options = ["bank", "card", "voucher"];

/** The ten content types, through the `content` option of `wait`. */
export const typedQuestions = frameworkCases({
  approval: asks(Content.approval({ prompt }), {
    bad: [{ decision: "maybe" }, "decision"],
    good: { decision: "approve" },
  }),
  "tool call": asks(Content.toolCall({ name: "refund", args: { amount: 500 } }), {
    bad: [{ action: "approve", args: { amount: 1 } }, "amount"],
    good: { action: "approve" },
  }),
  "batch approval": asks(Content.batchApproval({ prompt, items: ["shoes", "socks"] }), {
    bad: [{ decisions: { shoes: "approve" } }, "socks"],
    good: { decisions: { shoes: "approve", socks: "reject" } },
  }),
  "type to confirm": asks(Content.typeToConfirm({ prompt, phrase: "refund A" }), {
    bad: [{ decision: "approve", typed: "refund B" }, "typed"],
    good: { decision: "approve", typed: "refund A" },
  }),
  choice: asks(Content.choice({ prompt, options }), {
    bad: [{ selected: "cash" }, "selected"],
    good: { selected: "card" },
  }),
  "multi-choice": asks(Content.multiChoice({ prompt, options, max: 2 }), {
    bad: [{ selected: options }, "selected"],
    good: { selected: ["bank", "card"] },
  }),
  ranking: asks(Content.ranking({ prompt, options }), {
    bad: [{ ranked: ["bank", "card"] }, "ranked"],
    good: { ranked: ["voucher", "bank", "card"] },
  }),
  text: asks(Content.text({ prompt }), {
    bad: [{ text: "" }, "text"],
    good: { text: "Pay it back" },
  }),
  form: asks(
    Content.form({ prompt, schema: z.object({ iban: z.string().refine((s) => s.length === 4) }) }),
    { bad: [{ iban: "GB" }, "iban"], good: { iban: "GB82" } },
  ),
  "edit a draft": asks(Content.editDraft({ prompt, draft: "Dear customer" }), {
    bad: [{ edited_content: 7 }, "edited_content"],
    good: { edited_content: "Dear Ana" },
  }),

  async "a no to a typed question runs no body"(bench) {
    const agent = await bench.replica({ policy: { content: () => Content.approval({ prompt }) } });
    const question = await agent.park([[refund("A")]]);
    await agent.answer(question, { decision: "reject", reason: "Already paid" });
    expect(bench.modelSaw).toContain("Already paid");
    expect(bench.ran).toEqual([]);
  },
});

/** The envelope describes `content`, a bad answer is refused, and the body gets the good one. */
function asks(
  content: TypedContent,
  { bad, good }: { bad: [answer: Json, field: string]; good: Json },
): Case<FrameworkBench> {
  return async (bench) => {
    const agent = await bench.replica({ policy: { content: () => content } });
    const question = await agent.park([[refund("A")]]);
    expect(question.content).toEqual(content.spec);
    expect(question.answer_schema).toEqual(content.answerSchema);
    await agent.expectInvalid(question, ...bad);
    await agent.answer(question, good);
    expect(bench.runs.map(({ wait }) => wait?.answer)).toEqual([good]);
  };
}
