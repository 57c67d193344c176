import { Content, isAgentWaitError } from "@agent-wait/core";
import { expect } from "vitest";
import { needed } from "../../suite/contract.ts";
import { frameworkCases, type FrameworkBench } from "../bench.ts";
import { firstOpen, replyTo } from "../replica.ts";
import { call } from "../script.ts";

const script = [[call("lookup", "A")]];
const policy = { channels: ["support"], timeout: "PT1H", default: { selected: "bank" } };
const content = Content.choice({ prompt: "Pay how?", options: ["bank", "card", "voucher"] });

/** For a framework that can park in the middle of a function. */
export const raising = frameworkCases({
  async "raiseInterrupt returns a checked answer"(bench) {
    const agent = await bench.replica({ lookup: () => askHow(bench) });
    const question = await agent.park(script);
    expect(question).toMatchObject({ hitl_key: "how-to-pay", content: content.spec });
    await agent.expectInvalid(question, { selected: "cash" }, "selected");
    await agent.answer(question, { selected: "voucher" });
    expect(bench.modelSaw).toContain("voucher");
    expect(bench.ran).toEqual(["A"]);
  },

  async "one key asked twice is two questions, and a replay asks neither again"(bench) {
    const lookup = async () => `${await askHow(bench)} then ${await askHow(bench)}`;
    const first = await (await bench.replica({ lookup })).park(script);
    const agent = await bench.replica({ lookup });
    const second = firstOpen(await agent.answer(first, { selected: "voucher" }));
    expect([first, second].map(({ runtime }) => runtime?.occurrence)).toEqual([0, 1]);
    await agent.expectStale(replyTo(first, { selected: "bank" }));
    await agent.answer(second, { selected: "card" });
    expect(bench.modelSaw).toContain("voucher then card");
    await agent.expectFinished();
  },

  async "a cancellation is thrown where the question was asked"(bench) {
    const lookup = () =>
      askHow(bench).catch((error: unknown) => {
        if (isAgentWaitError(error, "question_cancelled")) return "it was cancelled";
        throw error;
      });
    const agent = await bench.replica({ lookup });
    await agent.answer(await agent.park(script), null, { cancelled: { reason: "Withdrawn" } });
    expect(bench.modelSaw).toContain("it was cancelled");
  },
});

async function askHow({ harness }: FrameworkBench): Promise<string> {
  const raise = needed(harness.raiseInterrupt, "raiseInterrupt");
  return (await raise("how-to-pay", content, policy)).selected;
}
