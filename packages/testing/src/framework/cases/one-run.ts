import { expect } from "vitest";
import { frameworkCases } from "../bench.ts";
import {
  APPROVE,
  expectSameQuestions,
  firstOpen,
  idsOf,
  orderOf,
  REJECT,
  replyTo,
} from "../replica.ts";
import { call, refund } from "../script.ts";

/** Guarantee 2, for replies: one answer, one run. */
export const oneAnswer = frameworkCases({
  async "of racing replies, one wins"(bench) {
    const [one, two] = [await bench.replica(), await bench.replica()];
    const question = await one.park([[refund("A")]]);
    const outcomes = await Promise.all([
      two.publisher.handle(replyTo(question, APPROVE)),
      one.publisher.handle(replyTo(question, APPROVE)),
      two.publisher.handle(replyTo(question, REJECT)),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(["ran", "stale", "stale"]);
    expect(bench.ran).toEqual(["A"]);
    expect(bench.modelCalls).toBe(2);
  },

  async "replicas take turns on one thread"(bench) {
    const [one, two] = [await bench.replica(), await bench.replica()];
    const first = await one.park([[refund("A")], [refund("B")]]);
    const second = firstOpen(await two.answer(first, APPROVE));
    await one.expectStale(replyTo(first, APPROVE));
    await one.answer(second, APPROVE);
    await two.expectStale(replyTo(second, APPROVE));
    expect(bench.ran).toEqual(["A", "B"]);
    await two.expectFinished();
  },

  async "an answer to one of two calls outlives its replica"(bench) {
    const one = await bench.replica();
    const first = await one.park([[refund("A"), refund("B")]]);
    await one.answer(first, APPROVE);
    const two = await bench.replica();
    await two.expectStale(replyTo(first, REJECT));
    expect(await two.answerAll(() => APPROVE)).toHaveLength(1);
    expect(bench.ran).toEqual(["A", "B"]);
  },

  async "a reply for an unknown thread is stale, and stores nothing"(bench) {
    const agent = await bench.replica();
    await agent.expectStale({ thread_id: bench.thread, question_id: "nobody", answer: APPROVE });
    const state = await (await bench.replica()).subject.adapter.pending(bench.thread);
    expect(state).toMatchObject({ status: "unknown", interrupts: [] });
    expect(agent.heard.events).toEqual([]);
  },

  async "a reply for an unknown question is stale"(bench) {
    const agent = await bench.replica();
    const question = await agent.park([[refund("A")]]);
    await agent.expectStale(replyTo(question, APPROVE, { question_id: "0".repeat(32) }));
    expectSameQuestions(await agent.pending(), [question]);
  },

  async "an ungated sibling runs once"(bench) {
    const agent = await bench.replica();
    await agent.park([[refund("A"), call("lookup", "B"), refund("C")]]);
    await agent.answerAll(() => APPROVE);
    expect(bench.ran).toEqual(["A", "B", "C"]);
    expect(bench.modelSaw).toContain("lookup B done");
  },

  async "a body that throws spends the approval"(bench) {
    const agent = await bench.replica({ inBody: () => fail("The bank is down") });
    const reply = replyTo(await agent.park([[refund("A")]]), APPROVE);
    // A framework may show the error to the model, or fail the run.
    await Promise.allSettled([agent.publisher.handle(reply)]);
    const restarted = await bench.replica();
    await Promise.allSettled([restarted.publisher.handle(reply)]);
    expect(bench.ran).toEqual(["A"]);
    expect(await restarted.pending()).toEqual([]);
  },

  async "a run aborted inside the body is finished by the redelivery, under one key"(bench) {
    const lease = new AbortController();
    const agent = await bench.replica({ inBody: () => lease.abort() });
    const reply = replyTo(await agent.park([[refund("A")]]), APPROVE);
    await Promise.allSettled([agent.publisher.handle(reply, { signal: lease.signal })]);

    const restarted = await bench.replica();
    await restarted.subject.expireLease?.(bench.thread);
    await restarted.publisher.handle(reply);
    // Whether the body's result was stored before the run stopped is the framework's affair.
    expect(new Set(bench.runs.map(({ wait }) => wait?.idempotencyKey)).size).toBe(1);
    expect(bench.modelSaw).toContain("refund A done");
    await restarted.expectFinished();
  },

  async "a model failure after the body is finished by the redelivery"(bench) {
    const agent = await bench.replica({ inModel: failAfterTools });
    const reply = replyTo(await agent.park([[refund("A")]]), APPROVE);
    await expect(agent.publisher.handle(reply)).rejects.toThrow();
    expect(bench.ran).toEqual(["A"]);

    const restarted = await bench.replica();
    await restarted.deliver(reply);
    expect(bench.ran).toEqual(["A"]);
    expect(bench.modelSaw).toContain("refund A done");
    await restarted.expectFinished();
  },
});

/** Guarantee 2, for starts: one start, one run. */
export const oneStart = frameworkCases({
  async "a new start on a parked thread republishes and runs nothing"(bench) {
    const question = await (await bench.replica()).park([[refund("A")]]);
    const agent = await bench.replica();
    const outcome = await bench.idly(() => agent.start([[refund("B")]]));
    expect(outcome.status).toBe("already-parked");
    expectSameQuestions(agent.heard.envelopes("created"), [question]);
    await agent.answer(question, APPROVE);
    expect(bench.ran).toEqual(["A"]);
  },

  async "a redelivered start runs nothing, while parked or after finishing"(bench) {
    const agent = await bench.replica({}, { whenParked: "supersede" });
    const start = agent.startOf([[refund("A")], [refund("B")]], { message_id: "message-1" });
    const redeliver = () => bench.idly(() => agent.publisher.handle(start));

    const first = firstOpen(await agent.publisher.handle(start));
    expect((await redeliver()).status).toBe("already-parked");
    const second = firstOpen(await agent.answer(first, APPROVE));
    expect((await redeliver()).status).toBe("already-parked");
    await agent.answer(second, APPROVE);
    const restarted = await bench.replica();
    expect((await bench.idly(() => restarted.publisher.handle(start))).status).toBe("stale");
  },

  async "a finished thread takes a new start, once"(bench) {
    const agent = await bench.replica();
    await agent.start([[call("lookup", "A")]], { message_id: "message-1" });
    const start = () => agent.start([[call("lookup", "B")]], { message_id: "message-2" });
    expect((await start()).status).toBe("ran");
    expect((await bench.idly(start)).status).toBe("stale");
    expect(bench.ran).toEqual(["A", "B"]);
  },

  async "a start whose model failed is finished by its redelivery"(bench) {
    const failing = await bench.replica({ inModel: () => fail("The model is overloaded") });
    const fields = { message_id: "message-1" };
    await expect(failing.start([[refund("A")]], fields)).rejects.toThrow();
    const agent = await bench.replica();
    await agent.answer(await agent.park([[refund("A")]], fields), APPROVE);
    expect(bench.ran).toEqual(["A"]);
  },

  async "a failed run does not bar a new start"(bench) {
    const failing = await bench.replica({ inModel: failAfterTools });
    const question = await failing.park([[refund("A")]], { message_id: "message-1" });
    await expect(failing.publisher.handle(replyTo(question, APPROVE))).rejects.toThrow();
    const agent = await bench.replica();
    const next = await agent.park([[refund("B")]], { message_id: "message-2" });
    await agent.answer(next, APPROVE);
    expect(bench.ran).toEqual(["A", "B"]);
  },

  async "supersede cancels the open questions, then runs"(bench) {
    const agent = await bench.replica({}, { whenParked: "supersede" });
    const old = await agent.park([[refund("A"), refund("B")]]);
    const outcome = await agent.start([[refund("C")]]);
    expect(outcome.open.map(orderOf)).toEqual(["C"]);
    expect(idsOf(agent.heard.envelopes("resumed"))).toContain(old.question_id);
    await agent.expectStale(replyTo(old, APPROVE));
    await agent.answer(firstOpen(outcome), APPROVE);
    expect(bench.ran).toEqual(["C"]);
  },
});

function failAfterTools(results: readonly string[]): void {
  if (results.length > 0) fail("The model is overloaded");
}

function fail(message: string): never {
  throw new Error(message);
}
