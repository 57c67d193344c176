import { FailingAnnounce, InMemoryAnnounce } from "@agent-wait/testing/stubs";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { thrownBy } from "../../test/helpers.ts";
import { raise, stub, stubAgent } from "../../test/stub-agent.ts";
import * as Content from "../content/builders.ts";
import { decide, readParked, type Decision, type Parked } from "../question/parked.ts";
import { currentWait } from "./current-wait.ts";
import type { Framework } from "./framework.ts";
import { createGate } from "./gate.ts";
import type { WaitPolicy } from "./wait-policy.ts";

const approve = { action: "approve" };

describe("wait's options", () => {
  const schema = z.object({ amount: z.number() });
  test.each<[WaitPolicy, RegExp]>([
    [{ editable: ["amuont"] }, /no argument "amuont"/],
    [{ default: { action: "skip" } }, /default\.action/],
    [{ allowedActions: ["reject"] }, /could never run/],
    [{ alwaysRun: true, onRefuse: () => 1 }, /Keep one/],
    [{ mode: "async" }, /needs someone to announce/],
    [{ announce: [new InMemoryAnnounce()] }, /Only for `mode: "async"`/],
    [{ when: true as never }, /when: Expected a function/],
  ])("are checked when it is called (%#)", (policy, why) => {
    expect(() => stub.wait(policy, { name: "pay", schema, body: () => {} })).toThrow(why);
  });

  test("a plain function needs a name and a way to refuse", () => {
    const { issues } = thrownBy(() => createGate(stub, {}, { name: "", kind: "function" }));
    expect(issues.map(({ path }) => path[0])).toEqual(["name", "onRefuse"]);
  });

  test("a `when` that forgets to return asks", async () => {
    const pay = stub.wait({ when: (() => {}) as never }, { name: "pay", body: () => {} });
    expect((await stubAgent(() => pay({})).start()).open).toHaveLength(1);
  });

  test("what JSON would lose is spelt out for the approver", async () => {
    const pay = stub.wait({}, { name: "pay", body: () => {} });
    const { open } = await stubAgent(() =>
      pay({ cents: 5n, to: new Set(["a"]), rate: Infinity }),
    ).start();
    expect(open[0]?.question).toEqual({
      function: "pay",
      args: { cents: "5", to: ["a"], rate: "Infinity" },
    });
  });
});

describe("when a replay computes other arguments", () => {
  async function approveAfterChange(policy: WaitPolicy<never>, before: object, after: object) {
    const body = vi.fn();
    const pay = stub.wait(policy as WaitPolicy, { name: "pay", body });
    let args = before;
    const { start, answer } = stubAgent(() => pay(args));
    await start();
    args = after;
    return { body, ended: await answer(approve).catch((error) => error) };
  }

  test("the body gets those that were shown, and none that were not", async () => {
    const at = new Date(0);
    const { body } = await approveAfterChange(
      {},
      { amount: 10, at },
      { amount: 9000, at, force: true },
    );
    expect(body.mock.calls).toEqual([[{ amount: 10, at }]]);
  });

  test("the body does not run if one that was hidden changed", async () => {
    const show = ({ amount }: { amount: number }) => ({ amount });
    const { body, ended } = await approveAfterChange(
      { show },
      { amount: 1, iban: "A" },
      { amount: 1, iban: "B" },
    );
    expect(ended).toMatchObject({
      code: "arguments_changed",
      message: expect.stringContaining('"iban"'),
    });
    expect(body).not.toHaveBeenCalled();
  });
});

test("an edit that the schema would rescale is refused, and the question stays open", async () => {
  const schema = z.object({ cents: z.number().transform((euros) => euros * 100) });
  const body = vi.fn();
  const pay = stub.wait({ editable: ["cents"] }, { name: "pay", schema, body });
  const { start, answer } = stubAgent(() => pay(schema.parse({ cents: 5 })));
  await start();
  expect(await answer({ ...approve, args: { cents: 400 } })).toMatchObject({
    status: "invalid",
    issues: [{ path: ["args", "cents"] }],
  });
  await answer(approve);
  expect(body.mock.calls).toEqual([[{ cents: 500 }]]);
});

test.each<[string, (parked: Parked) => Decision]>([
  [
    "another question's approval",
    (parked) => decide({ ...parked, id: "other" }, { answer: approve }),
  ],
  [
    "an edit that is not allowed",
    (parked) => decide(parked, { answer: { ...approve, args: { n: 2 } } }),
  ],
])("a framework that hands over %s without checking runs no body", async (_, decision) => {
  const careless: Framework<null, never> = {
    name: "careless",
    interruptsIn: async () => [],
    currentThreadId: () => "t",
    async interrupt(request) {
      const parked = (await request.ask())!;
      return { status: "answered", parked, decision: decision(parked) };
    },
  };
  const body = vi.fn();
  const gate = createGate(careless, {}, { name: "pay", kind: "tool" });
  await expect(gate.run({ args: { n: 1 }, context: null }, body)).rejects.toMatchObject({
    code: "invalid_answer",
  });
  expect(body).not.toHaveBeenCalled();
});

test("a default that only the real schema refuses fails before parking", async () => {
  const schema = z.object({ n: z.number().refine((n) => n > 0, "Must be positive") });
  const content = () => Content.form({ prompt: "How many?", schema });
  const pay = stub.wait({ content, default: { n: 0 } }, { name: "pay", body: () => {} });
  await expect(stubAgent(() => pay({})).start()).rejects.toThrow(/default\.n: Must be positive/);
});

test("a cancelled raiseInterrupt throws a typed error, which ends the run if nothing catches it", async () => {
  const caught = vi.fn();
  const policy = { users: ["ana"], timeout: 60, default: { text: "none" } };
  const { agent, start } = stubAgent(() =>
    stub.attempt(
      () => raise.raiseText("why", { prompt: "Why?" }, policy),
      (error) => {
        caught(error);
        throw error;
      },
    ),
  );
  const { open } = await start();
  expect(await agent.cancel("t", open[0]!.question_id, "withdrawn")).toMatchObject({
    status: "ran",
    open: [],
  });
  expect(caught.mock.calls[0]?.[0]).toMatchObject({
    code: "question_cancelled",
    reason: "withdrawn",
  });
});

test("currentWait() outside a body says where it belongs", () => {
  expect(thrownBy(currentWait).code).toBe("not_in_run");
});

test("a value parked by a later release is refused, not misread", () => {
  expect(thrownBy(() => readParked({ agent_wait: 2 })).code).toBe("unsupported_format");
});

describe("async mode", () => {
  test("a question that nobody heard shows in the outcome", async () => {
    const pay = stub.wait(
      { mode: "async", announce: [new FailingAnnounce()] },
      { name: "pay", body: () => {} },
    );
    const outcome = await stubAgent(() => pay({})).start();
    expect(outcome.undelivered).toMatchObject([{ announcer: "FailingAnnounce" }]);
    expect(outcome.unheard).toEqual([expect.stringMatching(/^async_/)]);
  });

  test("a reply is refused if it has lapsed or the handler objects, and needs a handler", async () => {
    const reply = { thread_id: "t", question_id: "async_1", answer: approve };
    const onAsyncAnswer = vi.fn(() => [{ path: [], message: "Unknown order" }]);
    const { agent, heard } = stubAgent(() => {}, { onAsyncAnswer });
    expect((await agent.resume({ ...reply, valid_until: "2029-01-01T00:00:00Z" })).status).toBe(
      "invalid",
    );
    expect(onAsyncAnswer).not.toHaveBeenCalled();
    expect((await agent.resume(reply)).issues).toEqual([{ path: [], message: "Unknown order" }]);
    expect(heard.events).toEqual([]);
    await expect(stubAgent(() => {}).agent.resume(reply)).rejects.toThrow(/onAsyncAnswer/);
  });
});
