import { Content, QuestionCancelledError, type Json } from "@agent-wait/core";
import { createMiddleware } from "langchain";
import { afterEach, describe, expect, it } from "vitest";
import { z } from "zod";
import * as raise from "../src/index.ts";
import {
  hitlNode,
  init,
  raiseApproval,
  raiseForm,
  raiseInterrupt,
  raiseText,
} from "../src/index.ts";
import { asking } from "./scripted-model.ts";
import {
  about,
  agentWith,
  APPROVE,
  bodies,
  host,
  ids,
  parallel,
  THREAD,
  toolResults,
} from "./support.ts";

const EMPTY = { log: [] };
const ROUTED = {
  channels: ["ops"],
  secondaryUsers: ["ana"],
  timeout: "PT1H",
  onExpiry: "forward-to-secondary",
} as const;
const prompt = "Well?";
const options = ["a", "b"];

const inNode = (work: () => Promise<unknown>) =>
  parallel({ node: hitlNode(ROUTED, async () => ({ log: [JSON.stringify(await work())] })) });

afterEach(() => init({}));

describe("raiseInterrupt", () => {
  it.each<[string, () => Promise<unknown>, Json]>([
    ["approval", () => raiseApproval("k", { prompt }), { decision: "approve" }],
    ["tool_call", () => raise.raiseToolCall("k", { name: "pay", args: {} }), APPROVE],
    [
      "batch_approval",
      () => raise.raiseBatchApproval("k", { prompt, items: ["a"] }),
      { decisions: { a: "reject" } },
    ],
    [
      "type_to_confirm",
      () => raise.raiseTypeToConfirm("k", { prompt, phrase: "go" }),
      { decision: "approve", typed: "go" },
    ],
    ["choice", () => raise.raiseChoice("k", { prompt, options }), { selected: "b" }],
    ["multi_choice", () => raise.raiseMultiChoice("k", { prompt, options }), { selected: ["a"] }],
    ["ranking", () => raise.raiseRanking("k", { prompt, options }), { ranked: ["b", "a"] }],
    ["text", () => raiseText("k", { prompt }), { text: "fine" }],
    ["form", () => raiseForm("k", { prompt, schema: z.object({ n: z.number() }) }), { n: 1 }],
    [
      "edit_draft",
      () => raise.raiseEditDraft("k", { prompt, draft: "Hi" }),
      { edited_content: "Hello" },
    ],
  ])("has a short form for %s", async (type, work, reply) => {
    const { start, answer } = host(inNode(work));
    const { open } = await start(EMPTY);
    expect(open).toMatchObject([{ hitl_key: "k", content: { type } }]);
    expect((await answer(open[0], { wrong: true })).status).toBe("invalid");
    expect((await answer(open[0], reply)).result).toEqual({ log: [JSON.stringify(reply)] });
  });

  it("asks separately under one key in a loop, and a replay asks the same", async () => {
    const graph = inNode(async () => {
      const texts = [];
      for (let turn = 0; turn < 3; turn++)
        texts.push((await raiseInterrupt("note", Content.text({ prompt }))).text);
      return texts;
    });
    const { start, answer, publisher } = host(graph);
    let outcome = await start(EMPTY);
    const asked = new Set<string>();
    for (const occurrence of [0, 1, 2]) {
      const [question] = outcome.open;
      expect(outcome.open).toMatchObject([{ runtime: { occurrence, namespace: "node" } }]);
      const replayed = await publisher.invoke(null, THREAD);
      expect(replayed.open).toEqual([{ ...question, event_id: expect.any(String) }]);
      asked.add(question!.question_id);
      outcome = await answer(question, { text: `t${occurrence}` });
    }
    expect(asked.size).toBe(3);
    expect(outcome.result).toEqual({ log: ['["t0","t1","t2"]'] });
  });

  it("asks two questions at once", async () => {
    const both = () =>
      Promise.all(["first", "second"].map((text) => raiseText("note", { prompt: text })));
    const { start, answer } = host(inNode(both));
    const { open } = await start(EMPTY);
    await answer(about(open, "second"), { text: "2" });
    const { result } = await answer(about(open, "first"), { text: "1" });
    expect(result).toEqual({ log: ['[{"text":"1"},{"text":"2"}]'] });
  });

  it("keeps a form open after a refinement refuses it, and parses it again on replay", async () => {
    const schema = z.object({
      on: z
        .string()
        .refine((on) => on > "2020", "Too early")
        .transform((on) => new Date(on)),
    });
    const { start, answer } = host(
      inNode(async () => {
        const { on } = await raiseForm("date", { prompt, schema });
        await raiseApproval("sure", { prompt });
        return on.getUTCFullYear();
      }),
    );
    const { open } = await start(EMPTY);
    const refused = await answer(open[0], { on: "1999-01-01" });
    expect([refused.status, ids(refused.open)]).toEqual(["invalid", ids(open)]);

    const next = await answer(open[0], { on: "2030-01-01" });
    expect((await answer(next.open[0], { decision: "approve" })).result).toEqual({ log: ["2030"] });
  });

  it("throws a cancellation where it asked", async () => {
    const { start, cancel } = host(
      inNode(() =>
        raiseText("note", { prompt }).catch((error: unknown) => {
          if (error instanceof QuestionCancelledError) return error.reason;
          throw error;
        }),
      ),
    );
    expect((await cancel((await start(EMPTY)).open[0]!, "Moot")).result).toEqual({
      log: ['"Moot"'],
    });
  });

  it("ends the run on a cancellation that nothing catches, and leaves the thread usable", async () => {
    const { ran, gatedNode } = bodies();
    const note = hitlNode(ROUTED, async () => ({
      log: [(await raiseText("note", { prompt })).text],
    }));
    const { start, answer, cancel, status } = host(parallel({ note, pay: gatedNode("pay") }));
    const { open } = await start(EMPTY);

    await cancel(about(open, "note"));
    await answer(about(open, "pay"), APPROVE);
    expect([ran, await status()]).toEqual([["pay"], "finished"]);
    expect((await start(EMPTY)).open).toHaveLength(2);
  });

  it("is cancelled in an agent's tool, behind middleware, and the chat goes on", async () => {
    const note = bodies().plainTool("note", () => raiseText("note", { prompt }, ROUTED));
    const passing = createMiddleware({
      name: "passing",
      wrapToolCall: (request, next) => next(request),
    });
    const { start, cancel } = host(agentWith([note], passing));
    await cancel((await start(asking(["note", { order: "A" }]))).open[0]!);
    expect(toolResults((await start(asking())).result)).toEqual([
      expect.stringContaining("cancelled"),
    ]);
  });

  it("takes its policy from init, its own node and the call", async () => {
    init({ ...ROUTED, tags: { from: "init" } });
    const node = (channel: string) =>
      hitlNode<{ log: string[] }, [], Promise<object>>(
        { channels: [channel], state: ({ log }) => ({ lines: log.length }) },
        () => raiseText(channel, { prompt }, { timeout: 60 }),
      );
    const { open } = await host(parallel({ legal: node("legal"), sales: node("sales") })).start(
      EMPTY,
    );
    for (const channel of ["legal", "sales"]) {
      expect(about(open, channel)).toMatchObject({
        tags: { from: "init" },
        features: { routing: { primary: { channels: [channel] } }, ttl: { seconds: 60 } },
        runtime: { state: { lines: 0 } },
      });
    }
  });

  it("fails before parking with no routing, and outside a run", async () => {
    const { start, publisher } = host(
      parallel({ node: async () => ({ log: [(await raiseText("k", { prompt })).text] }) }),
    );
    await expect(start(EMPTY)).rejects.toMatchObject({ code: "invalid_policy" });
    expect(await publisher.pending(THREAD)).toEqual([]);
    await expect(raiseText("k", { prompt }, ROUTED)).rejects.toMatchObject({ code: "not_in_run" });
  });
});
