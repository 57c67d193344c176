import { CLEAR_FEATURE, hitlNode, init, LIMITS, type Reply } from "@agent-wait/core";
import { assert, expect } from "vitest";
import { InMemoryAnnounce } from "../../stubs/announcers.ts";
import { frameworkCases } from "../bench.ts";
import { APPROVE, idsOf, orderOf, REJECT, replyTo } from "../replica.ts";
import { refund } from "../script.ts";

/** What needs `wait` in the same process as the tool. */
export const waitOptions = frameworkCases({
  async "when lets a small call through, and asks about a large one"(bench) {
    const agent = await bench.replica({ policy: { when: ({ amount }) => Number(amount) > 250 } });
    const question = await agent.park([[refund("A", { amount: 20 })], [refund("B")]]);
    expect(orderOf(question)).toBe("B");
    await agent.answer(question, REJECT);
    expect(bench.ran).toEqual(["A"]);
    expect(bench.runs[0]?.wait).toEqual({
      idempotencyKey: expect.any(String),
      threadId: bench.thread,
    });
  },

  async "a when that throws asks"(bench) {
    const when = () => Promise.reject(new Error("The limits service is down"));
    await (await bench.replica({ policy: { when } })).park([[refund("A")]]);
    expect(bench.ran).toEqual([]);
  },

  async "a when that changes after parking lets no parked call through"(bench) {
    const { open } = await (await bench.replica()).start([[refund("A"), refund("B")]]);
    const agent = await bench.replica({ policy: { when: () => false } });
    const answered = await agent.answerAll(() => REJECT);
    expect(open).not.toEqual([]);
    expect(idsOf(answered)).toEqual(expect.arrayContaining(idsOf(open)));
    for (const question of open) expect(bench.ran).not.toContain(orderOf(question));
  },

  async "show keeps an argument from the envelope, and not from the body"(bench) {
    const agent = await bench.replica({
      policy: { name: "Refund", show: ({ order }) => ({ order }) },
    });
    const question = await agent.park([[refund("A", { note: "card 4242" })]]);
    expect(question.question).toEqual({ function: "Refund", args: { order: "A" } });
    await agent.answer(question, APPROVE);
    expect(JSON.stringify(agent.heard.events)).not.toContain("card 4242");
    expect(bench.runs).toMatchObject([{ args: { note: "card 4242" } }]);
  },

  async "currentWait gives each body its own answer and key"(bench) {
    const agent = await bench.replica();
    await agent.park([[refund("A"), refund("B")]]);
    for (let open = await agent.pending(); open[0]; open = await agent.pending()) {
      const order = orderOf(open[0]);
      await agent.answer(open[0], { ...APPROVE, note: order }, { by: `approver-${order}` });
    }
    expect(bench.ran).toEqual(["A", "B"]);
    for (const { args, wait } of bench.runs) {
      expect(wait).toEqual({
        answer: { ...APPROVE, note: args.order },
        by: `approver-${String(args.order)}`,
        idempotencyKey: expect.any(String),
        threadId: bench.thread,
      });
    }
    expect(new Set(bench.runs.map(({ wait }) => wait?.idempotencyKey)).size).toBe(2);
  },

  async "onRefuse gives a refused call its result"(bench) {
    const agent = await bench.replica({
      policy: { onRefuse: ({ action }, { order }) => `${action} for ${String(order)}` },
    });
    await agent.answer(await agent.park([[refund("A")]]), REJECT);
    expect(bench.modelSaw).toContain("reject for A");
    expect(bench.ran).toEqual([]);
  },

  async "alwaysRun runs the body on a rejection, and not on a cancellation"(bench) {
    const agent = await bench.replica({ policy: { alwaysRun: true } });
    const { open } = await agent.answer(await agent.park([[refund("A")], [refund("B")]]), REJECT);
    assert(open[0]);
    await agent.answer(open[0], null, { cancelled: { reason: "The order was withdrawn" } });
    expect(bench.runs).toMatchObject([{ args: { order: "A" }, wait: { answer: REJECT } }]);
  },

  async "async mode announces at once, parks nothing and runs no body"(bench) {
    const desk = new InMemoryAnnounce();
    const replies: Reply[] = [];
    const agent = await bench.replica(
      { policy: { mode: "async", announce: [desk] } },
      { onAsyncAnswer: (reply) => void replies.push(reply) },
    );
    expect(await agent.start([[refund("A")]])).toMatchObject({ status: "ran", open: [] });
    const [question, ...more] = desk.envelopes("created");
    assert(question && more.length === 0, "One question should have been announced");
    expect(question.thread_id).toBe(bench.thread);
    expect(bench.modelSaw).toContain("pending_approval");
    expect(bench.modelSaw).toContain(question.question_id);

    await bench.idly(() => agent.publisher.handle(replyTo(question, APPROVE)));
    expect(replies).toEqual([replyTo(question, APPROVE)]);
    expect(bench.ran).toEqual([]);
  },

  async "an oversize question is refused before parking"(bench) {
    const agent = await bench.replica({ policy: { show: () => "x".repeat(LIMITS.valueBytes) } });
    // A framework may show the error to the model, or fail the run.
    const told = await agent.start([[refund("A")]]).then(() => bench.modelSaw, String);
    expect(told).toContain("too large");
    expect(await agent.pending()).toEqual([]);
    expect(agent.heard.events).toEqual([]);
    expect(bench.ran).toEqual([]);
  },

  async "the policy cascade reaches the envelope"(bench) {
    bench.defer(() => init({}));
    init({ channels: ["finance"], timeout: "P3D", default: REJECT, tags: { scope: "process" } });
    const agent = await bench.replica({ policy: { timeout: "PT1H", tags: CLEAR_FEATURE } });
    const node = hitlNode({ users: ["ana"], timeout: "P1D" }, () => agent.park([[refund("A")]]));
    const question = await node(undefined);
    expect(question).toMatchObject({ expires_at: "2030-01-01T01:00:00Z", default: REJECT });
    expect(question.features.routing?.primary).toEqual({ channels: ["finance"], users: ["ana"] });
    expect(question.tags).toEqual({});
  },
});
