import { readFile } from "node:fs/promises";
import { MemoryStore } from "@agent-wait/core/history";
import { describe, expect, it } from "vitest";
import { AgUiAdapter } from "../src/index.ts";
import { APPROVE, ARGS, asking, setup } from "./setup.ts";
import { sendCall } from "./tool-agent.ts";

describe("resuming", () => {
  it("holds answers until all are in, then sends approval, edit, denial and cancellation", async () => {
    const metadata = { agent_wait: { editable: ["amount"], allowed_actions: ["approve", "hold"] } };
    const agent = await setup(asking([{}, { metadata }, { metadata }, {}]));
    const [plain, edited, denied, cancelled] = [...(await agent.start())];
    await agent.publisher.handle({ ...plain.reply_with, answer: APPROVE, by: "ana" });
    await agent.answer(edited, { ...APPROVE, args: { amount: 100 } });
    const held = await agent.answer(denied!, { action: "hold", reason: "Ask legal" });
    expect(held).toMatchObject({ status: "ran", open: [{ question_id: cancelled!.question_id }] });
    expect(agent.inputs).toHaveLength(1);

    await agent.publisher.cancel("t", cancelled!.question_id, "Withdrawn");
    const resume = agent.inputs[1]!.resume!;
    expect(
      resume.map(({ interruptId, status, payload }) => [interruptId, status, payload]),
    ).toEqual([
      ["int-c0", "resolved", { approved: true }],
      ["int-c1", "resolved", { approved: true, editedArgs: { ...ARGS, amount: 100 } }],
      ["int-c2", "resolved", { approved: false, reason: "hold: Ask legal" }],
      ["int-c3", "cancelled", undefined],
    ]);
    expect(resume[0]?.metadata).toEqual({
      agent_wait: { idempotency_key: plain.question_id, by: "ana" },
    });
  });

  it("takes any JSON that fits the responseSchema of another kind of interrupt", async () => {
    const responseSchema = { type: "integer", minimum: 1 };
    const fields = { reason: "input_required", message: "How many?", responseSchema };
    const agent = await setup(asking([fields]));
    const [question] = await agent.start();
    expect(question.question).toEqual({ reason: "input_required", message: "How many?" });
    expect((await agent.answer(question, 0)).status).toBe("invalid");
    await agent.answer(question, 3);
    expect(agent.inputs[1]?.resume).toMatchObject([{ status: "resolved", payload: 3 }]);
  });

  it("sends back the agent's state, and passes the host's options through", async () => {
    const agent = await setup((input, send, response) => {
      send({ type: "STATE_SNAPSHOT", snapshot: { cart: ["A"] } });
      return asking([{}])(input, send, response);
    });
    const [question] = await agent.start();
    const config = { forwardedProps: { tenant: "acme" } };
    await agent.publisher.handle({ ...question.reply_with, answer: APPROVE }, { config });
    expect(agent.inputs[1]).toMatchObject({ threadId: "t", state: { cart: ["A"] }, ...config });
  });

  it("keeps both calls, under their own id, when the model uses it again", async () => {
    const agent = await setup(
      asking([{}], (_input, send) => {
        send({ type: "TOOL_CALL_RESULT", messageId: "r", toolCallId: "c0", content: "done" });
        sendCall(send, { id: "c0", name: "refund", args: { order: "B" } });
        return {
          type: "interrupt",
          interrupts: [{ id: "i", reason: "tool_call", toolCallId: "c0" }],
        };
      }),
    );
    await agent.answer((await agent.start())[0], APPROVE);
    const called = (args: object) => ({
      toolCalls: [{ id: "c0", function: { arguments: JSON.stringify(args) } }],
    });
    expect((await agent.adapter.history("t"))?.messages).toMatchObject([
      { role: "user" },
      called(ARGS),
      { toolCallId: "c0" },
      called({ order: "B" }),
    ]);
  });

  it("resumes a run that the first release parked", async () => {
    const store = new MemoryStore();
    await store.save(
      "t",
      await readFile(new URL("fixtures/parked-v1.json", import.meta.url), "utf8"),
    );
    const agent = await setup(() => undefined, store);
    const [question] = await agent.publisher.pending("t");
    await agent.answer(question!, { ...APPROVE, args: { amount: 1 } });
    expect(agent.inputs).toMatchObject([
      {
        messages: [{ content: "Refund A" }, { toolCalls: [{ id: "c0" }] }],
        resume: [{ interruptId: "int-c0", payload: { editedArgs: { order: "A", amount: 1 } } }],
      },
    ]);
  });
});

describe("bad input", () => {
  it("refuses a start that is neither text nor messages, and stores nothing", async () => {
    const agent = await setup(asking([{}]));
    await expect(agent.start([{ role: "user" }])).rejects.toMatchObject({
      code: "invalid_message",
    });
    expect([await agent.adapter.history("t"), agent.inputs]).toEqual([undefined, []]);
  });

  it("publishes neither of two interrupts that share an id", async () => {
    const agent = await setup(asking([{ id: "same" }, { id: "same" }]));
    await expect(agent.start()).rejects.toThrow("the same id");
    expect(await agent.adapter.pending("t")).toMatchObject({ status: "failed", interrupts: [] });
  });

  it("refuses a URL in place of an agent", () => {
    const build = () => new AgUiAdapter("http://127.0.0.1/" as never, { store: new MemoryStore() });
    expect(build).toThrow("new HttpAgent");
  });
});
