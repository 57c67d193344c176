import { describe, expect, it, vi } from "vitest";
import { WaitPublisher } from "../publisher/wait-publisher.ts";
import { gatedInterrupt } from "../question/interrupt.ts";
import { silentLogger } from "../support/logger.ts";
import { HistoryAdapter, type RunEnd } from "./history-adapter.ts";
import { createHistoryGate, parkedFor } from "./history-gate.ts";
import { MemoryStore } from "./stores/memory-store.ts";
import type { ThreadRun } from "./thread-run.ts";

const APPROVE = { action: "approve" };

/** Makes one gated call, as often as `calls` says, and gives the model what came of it. */
class OneCallAdapter extends HistoryAdapter<string[], never, string> {
  readonly body = vi.fn((): unknown => "refunded");
  readonly model = vi.fn((result: unknown) => String(result));
  calls = 1;
  readonly #gate = createHistoryGate("toy", {}, { name: "refund", kind: "tool" });

  protected begin = (input: unknown) => [String(input)];
  protected check = () => [];

  protected async run({
    history,
    questions,
  }: ThreadRun<string[]>): Promise<RunEnd<string[], string>> {
    const call = { callId: "c", args: { amount: 5 }, anchor: {} };
    if (questions.length === 0 && (await this.#gate.needsApproval(call))) {
      const question = { ...gatedInterrupt(parkedFor(call.anchor, "c")!), callId: "c" };
      return { result: "parked", history, questions: [question] };
    }
    const runs = Array.from({ length: this.calls }, () => this.#gate.run(call, this.body));
    const result = this.model(await Promise.all(runs).then(([first]) => first?.output, String));
    return { result, history: [...history, result], questions: [] };
  }
}

async function parked() {
  const store = new MemoryStore();
  const adapter = new OneCallAdapter("toy", { store });
  const announce = vi.fn(async () => {});
  const announcer = { name: "spy", supports: () => true, announce };
  const publisher = new WaitPublisher(adapter, { announce: [announcer], logger: silentLogger });
  const { open } = await publisher.handle({ thread_id: "t", input: "Go", message_id: "m" });
  const approve = () => publisher.handle({ ...open[0]!.reply_with, answer: APPROVE });
  return { store, adapter, publisher, announce, approve };
}

describe("HistoryAdapter", () => {
  it("stores the decision before the body runs, and the result before the model sees it", async () => {
    const { store, adapter, approve } = await parked();
    const stored: Promise<string | undefined>[] = [];
    const look = () => String(stored.push(store.load("t")));
    adapter.body.mockImplementation(look);
    adapter.model.mockImplementation(look);
    await approve();
    const [inBody, inModel] = (await Promise.all(stored)).map((text) => JSON.parse(text!));
    expect(inBody).toMatchObject({
      status: "running",
      questions: [{ decision: { answer: APPROVE } }],
    });
    expect(inModel).toMatchObject({ questions: [{ result: { output: "1" } }] });
    expect(await adapter.pending("t")).toEqual({
      status: "finished",
      interrupts: [],
      messageId: "m",
    });
  });

  it.each([1, 2, 3])("runs the body once when write %i of a resume fails", async (failing) => {
    const { store, adapter, approve } = await parked();
    const save = store.save.bind(store);
    let writes = 0;
    store.save = (...args) =>
      ++writes === failing ? Promise.reject(new Error("Full")) : save(...args);
    await expect(approve()).rejects.toMatchObject({ code: "storage_failed", retryable: true });
    expect(await approve()).toMatchObject({ status: "ran", result: "refunded" });
    expect(adapter.body).toHaveBeenCalledOnce();
  });

  it("announces no question that it could not store", async () => {
    const { store, publisher, announce } = await parked();
    announce.mockClear();
    const save = store.save.bind(store);
    vi.spyOn(store, "save").mockImplementationOnce(save).mockRejectedValue(new Error("Full"));
    await expect(publisher.handle({ thread_id: "u", input: "Go" })).rejects.toThrow("Full");
    expect(announce).not.toHaveBeenCalled();
  });

  it("replays a body's error in its place", async () => {
    const { adapter, approve } = await parked();
    adapter.body.mockRejectedValue(new Error("Declined"));
    adapter.model.mockImplementationOnce(() => {
      throw new Error("Overloaded");
    });
    await expect(approve()).rejects.toThrow("Overloaded");
    expect((await approve()).result).toBe("Error: Declined");
    expect(adapter.body).toHaveBeenCalledOnce();
  });

  it("runs one body when the framework makes the call twice at once", async () => {
    const { adapter, approve } = await parked();
    adapter.calls = 2;
    await approve();
    expect(adapter.body).toHaveBeenCalledOnce();
  });

  it("writes nothing over what another process stored meanwhile", async () => {
    const { store, adapter, approve } = await parked();
    const theirs = JSON.stringify({ ...JSON.parse((await store.load("t"))!), questions: [] });
    adapter.body.mockImplementation(() => store.save("t", theirs));
    await expect(approve()).rejects.toMatchObject({ code: "lease_lost" });
    expect(await store.load("t")).toBe(theirs);
  });

  it.each([
    ["format 2", '"agent_wait_thread":1', '"agent_wait_thread":2'],
    ["format 3", '"agent_wait":1', '"agent_wait":3'],
    ["belongs to other", '"framework":"toy"', '"framework":"other"'],
    ["damaged", "{", ""],
  ])("refuses a record, and leaves it: %s", async (message, from, to) => {
    const { store, adapter, approve } = await parked();
    const text = (await store.load("t"))!.replace(from, to);
    await store.save("t", text);
    const refusal = { code: "unsupported_format", message: expect.stringContaining(message) };
    await expect(approve()).rejects.toMatchObject(refusal);
    expect([await store.load("t"), adapter.body.mock.calls]).toEqual([text, []]);
  });

  it("forgets a thread, after which its reply is stale", async () => {
    const { adapter, approve } = await parked();
    expect(await adapter.history("t")).toEqual(["Go"]);
    await adapter.forget("t");
    expect((await approve()).status).toBe("stale");
    expect(await adapter.history("t")).toBeUndefined();
  });
});
