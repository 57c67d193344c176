import { InMemoryAnnounce } from "@agent-wait/testing";
import { Command, entrypoint, interrupt, START, StateGraph, task } from "@langchain/langgraph";
import { humanInTheLoopMiddleware, tool } from "langchain";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { publishInterrupts } from "../src/index.ts";
import { asking } from "./scripted-model.ts";
import {
  about,
  agentWith,
  APPROVE,
  bodies,
  host,
  ids,
  LogState,
  ON_THREAD,
  parallel,
  REJECT,
  saving,
  THREAD,
  toolResults,
} from "./support.ts";

const EMPTY = { log: [] };
const ask = (question: string) => JSON.stringify(interrupt(question));

describe("a bare interrupt()", () => {
  it("is published with the default policy, and takes any JSON", async () => {
    const { start, answer } = host(
      parallel({ node: () => ({ log: [ask("q1"), ask("q2"), ask("q3")] }) }),
    );
    const first = await start(EMPTY);
    expect(first.open).toMatchObject([
      { question: "q1", allowed_actions: ["resume"], expires_at: null },
    ]);

    const second = await answer(first.open[0], false);
    const third = await answer(second.open[0], { any: ["thing"] });
    expect((await answer(first.open[0], "late")).status).toBe("stale");
    expect((await answer(third.open[0], 0)).result).toEqual({
      log: ["false", '{"any":["thing"]}', "0"],
    });
  });

  it("stays open after an answer that its responseSchema refuses", async () => {
    const responseSchema = z.number().refine((n) => n % 2 === 0, "Even, please");
    const node = () => ({ log: [`${interrupt("how many?", { responseSchema })}`] });
    const { start, answer, status } = host(parallel({ node }));
    const { open } = await start(EMPTY);

    expect((await answer(open[0], "two")).status).toBe("invalid");
    expect(await answer(open[0], 3)).toMatchObject({
      status: "invalid",
      issues: [{ message: "Even, please" }],
    });
    expect(await status()).toBe("parked");
    expect((await answer(open[0], 4)).result).toEqual({ log: ["4"] });
  });

  it("does not pass its answer to the next question when a failed run is taken up", async () => {
    const flaky = vi.fn().mockRejectedValueOnce(new Error("down"));
    const node = async () => ({ log: [ask("q1"), (await flaky()) ?? ask("q2")] });
    const { start, answer, publisher } = host(parallel({ node }));
    const { open } = await start(EMPTY);
    await expect(publisher.resume({ ...open[0]!.reply_with, answer: 1 })).rejects.toThrow("down");

    const next = await answer(open[0], 1);
    expect(next.open).toMatchObject([{ question: "q2" }]);
    expect((await answer(next.open[0], 2)).result).toEqual({ log: ["1", "2"] });
  });

  it("is cancelled with nothing after it run, and its sibling stays answerable", async () => {
    const { ran, gatedNode } = bodies();
    const bare = () => ({ log: [ask("bare"), `${ran.push("past the interrupt")}`] });
    const graph = parallel({ bare, pay: gatedNode("pay") });
    const { start, answer, cancel, status } = host(graph);
    const { open } = await start(EMPTY, "m1");

    expect(ids((await cancel(about(open, "bare"))).open)).toEqual(ids([about(open, "pay")]));
    expect((await answer(about(open, "bare"), "late")).status).toBe("stale");
    await answer(about(open, "pay"), APPROVE);

    expect([ran, await status()]).toEqual([["pay"], "finished"]);
    expect(await graph.getState(ON_THREAD)).toMatchObject({ values: { log: ["pay"] }, tasks: [] });
    expect((await start(EMPTY, "m1")).status).toBe("stale");
    expect((await start(EMPTY, "m2")).open).toHaveLength(2);
  });

  it.each([
    [
      "an entrypoint",
      (node: () => object) => entrypoint({ name: "flow", ...saving() }, () => task("ask", node)()),
    ],
    [
      "a subgraph",
      (node: () => object) => {
        const inner = new StateGraph(LogState).addNode("ask", node).addEdge(START, "ask").compile();
        return new StateGraph(LogState)
          .addNode("inner", inner)
          .addEdge(START, "inner")
          .compile(saving());
      },
    ],
  ])("is cancelled in %s, which then takes a new start", async (_where, build) => {
    const seen: string[] = [];
    const { start, answer, cancel, status } = host<unknown>(
      build(() => ({ log: [`${seen.push(ask("bare"))}`] })),
    );
    expect(await cancel((await start(EMPTY)).open[0]!)).toMatchObject({ status: "ran", open: [] });
    expect([seen, await status()]).toEqual([[], "finished"]);

    await answer((await start(EMPTY)).open[0], 1);
    expect(seen).toEqual(["1"]);
  });

  it("leaves a cancelled tool call with a result, so that the chat can go on", async () => {
    const { plainTool } = bodies();
    const tools = [plainTool("ask", () => ask("sure?")), plainTool("look")];
    const { start } = host(agentWith(tools), { whenParked: "supersede" });
    await start(asking(["ask", { order: "A" }], ["look", { order: "B" }]));

    const { result, open } = await start(asking());
    expect(open).toEqual([]);
    expect(toolResults(result)).toEqual(["look B", expect.stringContaining("cancelled")]);
  });
});

type Allowed = ("approve" | "edit" | "reject" | "respond")[];

function reviewed(interruptMode: "batched" | "per_call", allowedDecisions?: Allowed) {
  const { ran, plainTool } = bodies();
  const interruptOn = { refund: allowedDecisions ? { allowedDecisions } : true };
  const middleware = humanInTheLoopMiddleware({ interruptOn, interruptMode });
  return { ran, ...host(agentWith([plainTool("refund")], middleware)) };
}

const ONE = asking(["refund", { order: "o1", amount: 90 }]);
const TWO = asking(["refund", { order: "o1" }], ["refund", { order: "o2" }]);

describe.each(["batched", "per_call"] as const)("humanInTheLoopMiddleware, %s", (mode) => {
  it.each([
    [APPROVE, ["refund o1 90"], "refund o1 90"],
    [{ ...APPROVE, args: { amount: 40 } }, ["refund o1 40"], "refund o1 40"],
    [{ ...REJECT, reason: "Too much" }, [], "Too much"],
    [{ action: "respond", reason: "Paid by hand" }, [], "Paid by hand"],
  ])("translates %j", async (reply, runs, text) => {
    const { ran, start, answer } = reviewed(mode);
    const { open } = await start(ONE);
    expect(open[0]!.question).toEqual({ function: "refund", args: { order: "o1", amount: 90 } });

    const { result } = await answer(open[0], reply);
    expect(ran).toEqual(runs);
    expect(toolResults(result)).toEqual([expect.stringContaining(text)]);
  });

  it("keeps bad answers from the middleware", async () => {
    const { ran, start, answer } = reviewed(mode, ["approve", "respond"]);
    const { open } = await start(ONE);
    for (const bad of [
      REJECT,
      { action: "respond" },
      { ...APPROVE, args: { amount: 1 } },
      { decisions: [] },
    ]) {
      expect((await answer(open[0], bad)).status).toBe("invalid");
    }
    expect(ran).toEqual([]);
    await answer(open[0], APPROVE);
    expect(ran).toEqual(["refund o1 90"]);
  });

  it("can be answered for a tool with a recursive schema", async () => {
    const part: z.ZodType = z.lazy(() => z.object({ parts: z.array(part) }));
    const build = tool(() => "built", {
      name: "build",
      description: "",
      schema: z.object({ part }),
    });
    const middleware = humanInTheLoopMiddleware({
      interruptOn: { build: true },
      interruptMode: mode,
    });
    const { start, answer } = host(agentWith([build], middleware));
    const { open } = await start(asking(["build", { part: { parts: [] } }]));
    expect(toolResults((await answer(open[0], APPROVE)).result)).toEqual(["built"]);
  });

  it("holds a gated tool too, and each approval opens only its own question", async () => {
    const { ran, gatedTool } = bodies();
    const middleware = humanInTheLoopMiddleware({
      interruptOn: { refund: true },
      interruptMode: mode,
    });
    const { start, answer } = host(agentWith([gatedTool("refund")], middleware));
    const second = await answer((await start(ONE)).open[0], APPROVE);
    expect(ran).toEqual([]);
    await answer(second.open[0], APPROVE);
    expect(ran).toEqual(["refund o1 90"]);
  });

  it.each<[Allowed]>([[["approve", "reject"]], [["approve"]]])(
    "cancels where %j is allowed",
    async (allowed) => {
      const { ran, start, cancel, status } = reviewed(mode, allowed);
      for (const question of (await start(TWO)).open) await cancel(question, "Withdrawn");
      expect([ran, await status()]).toEqual([[], "finished"]);

      const { result } = await start(asking());
      expect(toolResults(result)).toEqual(Array(2).fill(expect.stringContaining("Withdrawn")));
      expect(ran).toEqual([]);
    },
  );
});

describe("several calls held by humanInTheLoopMiddleware", () => {
  it("are one batch approval when batched", async () => {
    const { ran, start, answer } = reviewed("batched");
    const { open } = await start(TWO);
    expect(open).toMatchObject([{ content: { type: "batch_approval" } }]);

    expect((await answer(open[0], { decisions: { 0: "approve" } })).status).toBe("invalid");
    await answer(open[0], { decisions: { 0: "reject", 1: "approve" } });
    expect(ran).toEqual(["refund o2"]);
  });

  it("cannot be given a decision that a tool does not allow", async () => {
    const { ran, start, answer } = reviewed("batched", ["approve"]);
    const refused = await answer((await start(TWO)).open[0], {
      decisions: { 0: "approve", 1: "reject" },
    });
    expect(refused).toMatchObject({ status: "invalid", issues: [{ path: ["decisions", "1"] }] });
    expect(ran).toEqual([]);
  });

  it("are a question each when per call", async () => {
    const { ran, start, answer } = reviewed("per_call");
    const { open } = await start(TWO);
    await answer(about(open, "o2"), APPROVE);
    await answer(about(open, "o1"), REJECT);
    expect(ran).toEqual(["refund o2"]);
  });
});

describe("a host that runs the graph itself", () => {
  function build() {
    const { ran, gatedNode } = bodies();
    const inner = new StateGraph(LogState)
      .addNode("pay", gatedNode("pay"))
      .addEdge(START, "pay")
      .compile();
    const graph = new StateGraph(LogState)
      .addNode({ inner, bare: () => ({ log: [ask("bare")] }) })
      .addEdge(START, "inner")
      .addEdge(START, "bare")
      .compile(saving());
    return { ran, graph };
  }

  it("publishes a result, and resumes with a Command by question_id", async () => {
    const { ran, graph } = build();
    const heard = new InMemoryAnnounce();
    const { open } = await publishInterrupts(await graph.invoke(EMPTY, ON_THREAD), THREAD, {
      announce: [heard],
    });
    expect(heard.envelopes("created")).toHaveLength(2);
    expect(ids(await host(graph).publisher.pending(THREAD))).toEqual(ids(open));

    const { question_id } = about(open, "pay");
    const resume = (answer: unknown) =>
      graph.invoke(new Command({ resume: { [question_id]: answer } }), ON_THREAD);
    expect(await resume("yes")).toHaveProperty(
      "__interrupt__",
      expect.arrayContaining([expect.objectContaining({ id: question_id })]),
    );
    expect(ran).toEqual([]);
    await resume(APPROVE);
    await resume(APPROVE);
    expect(ran).toEqual(["pay"]);
  });

  it("cannot approve with a Command that names no question", async () => {
    const { ran, gatedNode } = bodies();
    const graph = parallel({ pay: gatedNode("pay") });
    await graph.invoke(EMPTY, ON_THREAD);
    expect(await graph.invoke(new Command({ resume: APPROVE }), ON_THREAD)).toHaveProperty(
      "__interrupt__",
    );
    expect(ran).toEqual([]);
  });

  it.each([
    { streamMode: "values" as const },
    { streamMode: ["updates" as const, "values" as const], subgraphs: true },
  ])("publishes each question of a drained stream once, with %j", async (options) => {
    const stream = await build().graph.stream(EMPTY, { ...ON_THREAD, ...options });
    await expect(publishInterrupts(stream, THREAD, { announce: [] })).rejects.toThrow("has ended");
    const { open } = await publishInterrupts(await Array.fromAsync(stream), THREAD, {
      announce: [],
    });
    expect(open).toHaveLength(2);
  });
});
