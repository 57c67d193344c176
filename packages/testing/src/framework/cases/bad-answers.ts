import type { Json, Reply } from "@agent-wait/core";
import { timestamp } from "@agent-wait/core/kit";
import { expect } from "vitest";
import type { Case } from "../../suite/contract.ts";
import { frameworkCases, type FrameworkBench } from "../bench.ts";
import { APPROVE } from "../replica.ts";
import { refund } from "../script.ts";
import { UNLUCKY_AMOUNT } from "../stage.ts";

/** Guarantee 3: a bad answer spends nothing. */
export const badAnswers = frameworkCases({
  "an action that is not allowed": refuses({ action: "escalate" }, "action"),
  "a bare true": refuses(true, "action"),
  "an edit of a field that is not editable": refuses(editing({ order: "B" }), "order"),
  "an edit of the wrong type": refuses(editing({ amount: "all of it" }), "amount"),
  "an edit outside of args": refuses({ ...APPROVE, amount: 1 }, "amount"),
  "an edit that breaks a refinement of the tool's schema": refuses(
    editing({ amount: UNLUCKY_AMOUNT }),
    "amount",
  ),
  "an answer past its valid_until": refuses(APPROVE, "valid_until", (now) => ({
    valid_until: timestamp(now - 1000),
  })),
});

function editing(args: Record<string, Json>): Json {
  return { ...APPROVE, args };
}

/** `answer` is invalid for `field`, and the same question then takes a good one. */
function refuses(
  answer: Json,
  field: string,
  fields?: (now: number) => Partial<Reply>,
): Case<FrameworkBench> {
  return async (bench) => {
    const agent = await bench.replica({ policy: { editable: ["amount"], timeout: "PT1H" } });
    const question = await agent.park([[refund("A")]]);
    await bench.clock.advance("PT5M");
    await agent.expectInvalid(question, answer, field, fields?.(bench.clock.now()));
    expect(agent.heard.envelopes("resumed")).toEqual([]);

    const valid_until = timestamp(bench.clock.now() + 1000);
    await agent.answer(question, editing({ amount: 120 }), { valid_until });
    expect(bench.runs.map(({ args }) => args)).toEqual([{ order: "A", amount: 120, note: "" }]);
  };
}
