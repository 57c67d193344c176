import { expect } from "vitest";
import { frameworkCases } from "../bench.ts";
import { APPROVE, expectSameQuestions, firstOpen, REJECT, replyTo } from "../replica.ts";
import { call, refund } from "../script.ts";

export const answers = frameworkCases({
  async "a run with no gated call finishes"(bench) {
    const agent = await bench.replica();
    const outcome = await agent.start([[call("lookup", "A")]]);
    expect(outcome).toMatchObject({ status: "ran", open: [] });
    expect(outcome.result).toBeDefined();
    expect(bench.modelSaw).toContain("lookup A done");
    expect(agent.heard.events).toEqual([]);
    await agent.expectFinished();
  },

  async "an approval runs the body once"(bench) {
    const agent = await bench.replica();
    const question = await agent.park([[refund("A")]]);
    const args = { order: "A", amount: 500, note: "" };
    expect(question.question).toEqual({ function: "refund", args });
    expect(bench.ran).toEqual([]);
    expect((await agent.subject.adapter.pending(bench.thread)).status).toBe("parked");

    await agent.answer(question, APPROVE);
    expect(bench.runs.map((run) => run.args)).toEqual([args]);
    expect(bench.modelSaw).toContain("refund A done");
    expect(bench.modelCalls).toBe(2);
    await agent.expectFinished();
  },

  async "a rejection runs no body, and the model sees why"(bench) {
    const agent = await bench.replica();
    await agent.answer(await agent.park([[refund("A")]]), REJECT);
    expect(bench.ran).toEqual([]);
    expect(bench.modelSaw).toContain(REJECT.reason);
    await agent.expectFinished();
  },

  async "any other allowed action runs no body"(bench) {
    const agent = await bench.replica({ policy: { allowedActions: ["approve", "defer"] } });
    await agent.answer(await agent.park([[refund("A")]]), { action: "defer" });
    expect(bench.ran).toEqual([]);
    await agent.expectFinished();
  },

  async "an edit is merged over the arguments"(bench) {
    const agent = await bench.replica({ policy: { editable: ["amount"] } });
    await agent.answer(await agent.park([[refund("A")]]), { ...APPROVE, args: { amount: 120 } });
    expect(bench.runs.map((run) => run.args)).toEqual([{ order: "A", amount: 120, note: "" }]);
  },

  async "a cancellation closes the question and runs no body"(bench) {
    const agent = await bench.replica();
    const question = await agent.park([[refund("A")]]);
    await agent.answer(question, null, { cancelled: { reason: "The order was withdrawn" } });
    await agent.expectStale(replyTo(question, APPROVE));
    expect(bench.ran).toEqual([]);
    await agent.expectFinished();
  },

  async "expire applies the default once it is due"(bench) {
    const policy = { timeout: "PT1H", default: REJECT };
    const question = await (await bench.replica({ policy })).park([[refund("A")]]);
    const agent = await bench.replica({ policy });
    const expire = () => agent.publisher.expire(bench.thread);

    await bench.clock.advance("PT59M");
    expectSameQuestions((await bench.idly(expire)).open, [question]);
    await bench.clock.advance("PT1M");
    expect(await expire()).toMatchObject({ status: "ran", open: [] });
    expect(bench.modelSaw).toContain(REJECT.reason);
    expect((await bench.idly(expire)).status).toBe("stale");
    await agent.expectStale(replyTo(question, APPROVE));
    expect(bench.ran).toEqual([]);
  },

  async "a late answer wins until the default is applied"(bench) {
    const agent = await bench.replica({ policy: { timeout: "PT1H", default: REJECT } });
    const question = await agent.park([[refund("A")]]);
    await bench.clock.advance("P1D");
    await agent.answer(question, APPROVE);
    expect(bench.ran).toEqual(["A"]);
  },

  async "a streamed run parks and resumes"(bench) {
    const agent = await bench.replica();
    const chunks: unknown[] = [];
    const options = { onChunk: (chunk: unknown) => void chunks.push(chunk) };
    const question = firstOpen(
      await agent.publisher.handle(agent.startOf([[refund("A")]]), options),
    );
    expect(chunks.splice(0)).not.toEqual([]);
    expectSameQuestions(await (await bench.replica()).pending(), [question]);
    expect(bench.ran).toEqual([]);

    const reply = replyTo(question, APPROVE);
    expect(await agent.publisher.handle(reply, options)).toMatchObject({ status: "ran", open: [] });
    expect(chunks).not.toEqual([]);
    await agent.expectStale(reply);
    expect(bench.ran).toEqual(["A"]);
    await agent.expectFinished();
  },
});
