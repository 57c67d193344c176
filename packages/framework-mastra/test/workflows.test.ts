import { Content, currentWait, LIMITS } from "@agent-wait/core";
import { InMemoryAnnounce } from "@agent-wait/testing";
import { RequestContext } from "@mastra/core/request-context";
import { createTool } from "@mastra/core/tools";
import { createStep } from "@mastra/core/workflows";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { MastraAdapter, publishInterrupts, resumeDataFor, wait } from "../src/index.ts";
import { shapes } from "./shapes.ts";
import { anything, APPROVE, flow, idsOf, labelOf, order, REJECT, replyTo, Stage } from "./stage.ts";

const A = { order: "A" };

/** A step that asks for a note with a bare `suspend()`. */
function askingStep(id: string, notes: string[]) {
  return createStep({
    id,
    inputSchema: order,
    outputSchema: order,
    suspendSchema: z.object({ about: z.string() }),
    resumeSchema: z.object({ note: z.string().refine((note) => note !== "no") }),
    async execute({ inputData, resumeData, suspendData, suspend }) {
      if (!resumeData) return suspend({ about: inputData.order });
      notes.push(`${inputData.order}:${suspendData?.about}:${resumeData.note}`);
      return inputData;
    },
  });
}

describe.each(Object.entries(shapes))("%s", (_name, { build, input, atFirst, asks }) => {
  test.each([
    ["first to last", 0, false],
    ["last to first, streamed", -1, true],
  ])("each answer runs its own body: %s", async (_order, pick, stream) => {
    const stage = new Stage();
    const host = await stage.open(build(stage), { stream });
    let outcome = await host.start(input);
    expect(outcome.open).toHaveLength(atFirst);
    while (outcome.open.length > 0) {
      const question = outcome.open.at(pick)!;
      const others = idsOf(outcome).filter((id) => id !== question.question_id);
      const before = stage.runs.length;
      outcome = await host.answer(question);
      expect(stage.runs.slice(before)).toEqual([
        { label: labelOf(question), key: question.question_id },
      ]);
      expect(idsOf(outcome)).toEqual(expect.arrayContaining(others));
    }
    expect(outcome.result?.status).toBe("success");
    expect(stage.ran.toSorted()).toEqual(asks);
    expect(host.chunks.length > 0).toBe(stream);
  });

  test("a refusal ends the run, and nothing after it runs", async () => {
    const stage = new Stage();
    const after = vi.fn<() => Promise<void>>();
    const inner = build(stage);
    const workflow = inner.then(createStep({ id: "after", ...anything, execute: after })).commit();
    const host = await stage.open(workflow);
    const { open } = await host.start(input);
    const outcome = await host.answer(open[0], REJECT);
    expect(outcome.result?.status).toMatch(/success|canceled/);
    expect(await host.adapter.pending(stage.thread)).toMatchObject({ status: "finished" });
    expect(stage.ran).toEqual([]);
    expect(after).not.toHaveBeenCalled();
  });
});

describe("a gated step", () => {
  test("a refusal at the top level is the workflow's result", async () => {
    const stage = new Stage();
    const host = await stage.open(flow("w").then(stage.step("a")).then(stage.step("b")).commit());
    const { result } = await host.answer((await host.start(A)).open[0], REJECT);
    expect(result).toMatchObject({ status: "success", result: REJECT });
  });

  test("onRefuse gives its output, and its siblings stay open", async () => {
    const stage = new Stage();
    const step = stage.step("a", { onRefuse: () => ({ order: "none" }) });
    const host = await stage.open(flow("w").foreach(step, { concurrency: 2 }).commit());
    const { open } = await host.start([A, { order: "B" }]);
    await host.cancel(open[0]);
    const { result } = await host.answer(open[1]);
    expect(result).toMatchObject({ result: [{ order: "none" }, { order: "B" }] });
  });

  test("made from a tool, it is still gated", async () => {
    const stage = new Stage();
    const execute = async (input: typeof A) => stage.record("a", input);
    const tool = createTool({
      id: "a",
      description: "",
      inputSchema: order,
      outputSchema: order,
      execute,
    });
    const host = await stage.open(
      flow("w")
        .then(wait({}, createStep(tool)))
        .commit(),
    );
    await host.answer((await host.start(A)).open[0]);
    expect(stage.ran).toEqual(["a:A"]);
  });

  test("once approved, its body suspends and resumes by its own schemas", async () => {
    const stage = new Stage();
    const notes: string[] = [];
    const step = wait({ editable: ["order"] }, askingStep("a", notes));
    const host = await stage.open(flow("w").then(step).commit());
    const edit = { ...APPROVE, args: { order: "B" } };
    const [own] = (await host.answer((await host.start(A)).open[0], edit)).open;
    expect(own).toMatchObject({ question: { about: "B" }, allowed_actions: ["resume"] });
    expect((await host.publisher.handle(replyTo(own, { note: 1 }))).status).toBe("invalid");
    expect((await host.answer(own, { note: "ok" })).result).toMatchObject({
      result: { order: "B" },
    });
    expect(notes).toEqual(["B:B:ok"]);
  });

  test("a payload that breaks its suspendSchema fails the run, as without the gate", async () => {
    const stage = new Stage();
    const step = createStep({
      id: "a",
      ...anything,
      suspendSchema: z.object({ about: z.string().min(5) }),
      execute: async ({ suspend }) => suspend({ about: "" }),
    });
    const host = await stage.open(flow("w").then(wait({}, step)).commit());
    expect((await host.answer((await host.start(A)).open[0])).result?.status).toBe("failed");
  });

  test("an answer that only the gate can refuse leaves the same question open", async () => {
    const stage = new Stage();
    const schema = z.object({ code: z.string().refine((code) => code.startsWith("X")) });
    const step = stage.step("a", { content: () => Content.form({ prompt: "Code?", schema }) });
    const inner = flow("inner").foreach(step, { concurrency: 2 }).commit();
    const host = await stage.open(flow("w").then(inner).commit());
    const parked = await host.start([A, A]);
    const refused = await host.publisher.handle(replyTo(parked.open[1], { code: "1" }));
    expect(refused).toMatchObject({ status: "invalid", issues: [{ path: ["code"] }] });
    expect(idsOf(refused)).toEqual(idsOf(parked));
    await host.answer(parked.open[1], { code: "X1" });
    expect(stage.ran).toEqual(["a:A"]);
  });

  test.each(["step", "tool"])(
    "a %s is retried with one key, and a throw spends the approval",
    async (kind) => {
      const stage = new Stage();
      const fail = (input: typeof A): never => {
        stage.record("a", input);
        throw new Error("The bank is down");
      };
      const schemas = { id: "a", inputSchema: order, outputSchema: order };
      const step =
        kind === "step"
          ? wait(
              {},
              createStep({ ...schemas, retries: 2, execute: async (c) => fail(c.inputData) }),
            )
          : createStep(
              wait({}, createTool({ ...schemas, description: "", execute: async (i) => fail(i) })),
              { retries: 2 },
            );
      const host = await stage.open(flow("w").then(step).commit());
      const { open } = await host.start(A);
      expect((await host.answer(open[0])).result?.status).toBe("failed");
      expect(stage.runs.map(({ key }) => key)).toEqual(Array(3).fill(open[0]?.question_id));
      expect((await host.start(A)).status).toBe("stale");
      expect((await host.start(A, "message-2")).open).toHaveLength(1);
    },
  );

  test("an oversize question fails the run before it parks", async () => {
    const stage = new Stage();
    const step = stage.step("a", { show: () => "x".repeat(LIMITS.valueBytes) });
    const { result, open } = await (await stage.open(flow("w").then(step).commit())).start(A);
    expect(result).toMatchObject({ error: { message: expect.stringContaining("too large") } });
    expect([open, stage.ran]).toEqual([[], []]);
  });

  test("an abort before the body spends nothing", async () => {
    const stage = new Stage();
    const abort = new AbortController();
    const schema = z.object({ ok: z.boolean().superRefine(() => abort.abort()) });
    const step = stage.step("a", { content: () => Content.form({ prompt: "Ok?", schema }) });
    const host = await stage.open(flow("w").then(step).commit());
    const { open } = await host.start(A);
    const aborted = host.publisher.handle(replyTo(open[0], { ok: true }), { signal: abort.signal });
    await expect(aborted).rejects.toThrow("aborted");
    expect(stage.ran).toEqual([]);
    await host.answer(open[0], { ok: true });
    expect(stage.ran).toEqual(["a:A"]);
  });
});

describe("a bare suspend()", () => {
  test("in a nested foreach takes its own answer, and a bad one does not fail the run", async () => {
    const stage = new Stage();
    const notes: string[] = [];
    const inner = flow("inner").foreach(askingStep("a", notes), { concurrency: 2 }).commit();
    const host = await stage.open(flow("w").then(inner).commit());
    const { open } = await host.start([A, { order: "B" }]);
    expect(open[1]).toMatchObject({
      question: { about: "B" },
      answer_schema: { required: ["note"] },
    });
    expect((await host.publisher.handle(replyTo(open[1], { note: "no" }))).status).toBe("invalid");
    const rest = await host.answer(open[1], { note: "second" });
    expect(rest.open).toMatchObject([
      { question_id: open[0]?.question_id, asked_at: open[0]?.asked_at },
    ]);
    await host.answer(open[0], { note: "first" });
    expect(notes).toEqual(["B:B:second", "A:A:first"]);
  });

  test("that asks the same again is a new question, and takes falsy answers", async () => {
    const stage = new Stage();
    const got: unknown[] = [];
    const step = createStep({
      id: "a",
      ...anything,
      async execute({ resumeData, suspend }) {
        if (resumeData !== undefined) got.push(resumeData);
        return got.length < 4 ? suspend({ ask: "More?" }) : got;
      },
    });
    const host = await stage.open(flow("w").then(step).commit());
    let { open } = await host.start(A);
    for (const answer of [false, 0, "", null]) ({ open } = await host.answer(open[0], answer));
    expect(got).toEqual([false, 0, "", null]);
  });

  test("is cancelled by ending the run", async () => {
    const stage = new Stage();
    const notes: string[] = [];
    const host = await stage.open(
      flow("w")
        .parallel([askingStep("a", notes), stage.step("b")])
        .commit(),
    );
    const parked = await host.start(A);
    expect((await host.cancel(parked.open[0])).open).toEqual([]);
    expect(idsOf({ open: host.heard.envelopes("resumed") })).toEqual(
      expect.arrayContaining(idsOf(parked)),
    );
    expect([notes, stage.ran]).toEqual([[], []]);
    expect((await host.start(A)).status).toBe("stale");
  });
});

describe("a host that runs the workflow itself", () => {
  test("publishes what the result leaves out, and resumes with resumeDataFor", async () => {
    const stage = new Stage();
    const source = shapes["parallel in a nested workflow"]!.build(stage);
    await stage.open(source);
    const run = await source.createRun();
    const result = await run.start({ inputData: A });
    const announce = [new InMemoryAnnounce()];
    const { open } = await publishInterrupts(result, run.runId, { source, announce });
    expect(open.map(labelOf)).toEqual(["a:A", "b:A", "c:A"]);

    const step = ["inner", "b"];
    await run.resume({ step, resumeData: APPROVE });
    await run.resume({ step, resumeData: resumeDataFor(replyTo(open[0], APPROVE)) });
    expect(stage.ran).toEqual([]);
    await run.resume({ step, resumeData: resumeDataFor(replyTo(open[1], APPROVE)) });
    expect(stage.ran).toEqual(["b:A"]);
  });
});

describe("MastraAdapter", () => {
  test("writes no row for a reply to an unknown thread", async () => {
    const stage = new Stage();
    const host = await stage.open(flow("w").then(stage.step("a")).commit());
    const reply = { thread_id: "unknown", question_id: "unknown", answer: APPROVE };
    expect((await host.publisher.handle(reply)).status).toBe("stale");
    expect((await host.runs.listWorkflowRuns()).total).toBe(0);
  });

  test("is busy while another process runs a body", async () => {
    const stage = new Stage();
    const [entered, leave] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
    const execute = async () => {
      stage.record("a", A);
      entered.resolve();
      await leave.promise;
    };
    const build = () =>
      flow("w")
        .then(wait({}, createStep({ id: "a", ...anything, execute })))
        .commit();
    const [one, two] = [await stage.open(build()), await stage.open(build())];
    const reply = replyTo((await one.start(A)).open[0], APPROVE);
    const racing = [one, two].map(({ publisher }) => publisher.handle(reply));
    await entered.promise;
    expect((await Promise.race(racing)).status).toBe("busy");
    expect((await (await stage.open(build())).publisher.handle(reply)).status).toBe("busy");
    leave.resolve();
    await Promise.all(racing);
    expect(stage.ran).toEqual(["a:A"]);
  });

  test("passes the host's config through, and leaves its request context alone", async () => {
    const stage = new Stage();
    const step = createStep({
      id: "a",
      ...anything,
      execute: async (c) => [c.requestContext.get("tenant"), c.resourceId, currentWait().threadId],
    });
    const host = await stage.open(flow("w").then(wait({}, step)).commit());
    const requestContext = new RequestContext();
    requestContext.set("tenant", "acme");
    const config = { requestContext, resourceId: "ana" };
    const start = { thread_id: stage.thread, input: A, message_id: "message-1" };
    const { open } = await host.publisher.handle(start, { config });
    const { result } = await host.publisher.handle(replyTo(open[0], APPROVE));
    expect(result).toMatchObject({ result: ["acme", "ana", stage.thread] });
    expect([...requestContext.keys()]).toEqual(["tenant"]);
  });

  test("refuses what it could not resume", () => {
    const unregistered = flow("w").then(askingStep("a", [])).commit();
    expect(() => new MastraAdapter(unregistered)).toThrow("has no storage");
    expect(() => new MastraAdapter({} as never)).toThrow("Expected a Mastra workflow or agent");
    expect(() => wait({}, unregistered)).toThrow("gate its first step");
  });
});
