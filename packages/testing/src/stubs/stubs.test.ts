import { execFileSync } from "node:child_process";
import { silentLogger, WaitPublisher } from "@agent-wait/core";
import { sleep } from "@agent-wait/core/kit";
import { describe, expect, it } from "vitest";
import { FailingAnnounce, FakeClock, StubAdapter } from "./index.ts";

const call = { name: "refund", args: { amount: 900 } };
const approval = (question_id: string) => ({
  thread_id: "t",
  question_id,
  answer: { action: "approve" },
});

it("loads without vitest", () => {
  const script = `
    import { registerHooks } from "node:module";
    registerHooks({ resolve: (name, context, next) => next(name.replace("vitest", "forbidden"), context) });
    console.log(Object.keys(await import(${JSON.stringify(new URL("index.ts", import.meta.url))})));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", script]);
  expect(String(printed)).toContain("StubFramework");
});

describe("StubAdapter", () => {
  it("ends each run as it was told, and keeps the questions that were not answered", async () => {
    const adapter = new StubAdapter()
      .willPark({ ...call, id: "a" }, { value: "Go on?", id: "b" })
      .willBeBusy()
      .willThrow(new Error("Overloaded"))
      .willFinish("done");
    const agent = new WaitPublisher(adapter, { announce: [] });

    await agent.handle({ thread_id: "t", input: "Go" });
    expect((await agent.resume(approval("a"))).status).toBe("busy");
    await expect(agent.resume(approval("a"))).rejects.toThrow("Overloaded");
    expect(await agent.resume(approval("a"))).toMatchObject({
      result: "done",
      open: [{ question: "Go on?" }],
    });
    expect(adapter.calls.map(({ method }) => method)).toEqual(["invoke", "resume", "finish"]);
  });
});

describe("FailingAnnounce", () => {
  it("recovers after `times` failures", async () => {
    const flaky = new FailingAnnounce({ times: 1 });
    const adapter = new StubAdapter().willPark(call);
    const agent = new WaitPublisher(adapter, { announce: [flaky], logger: silentLogger });
    expect((await agent.invoke("Go", "t")).undelivered).toHaveLength(1);
    expect((await agent.republish("t")).undelivered).toEqual([]);
    expect([flaky.attempts, flaky.events.length]).toEqual([2, 1]);
  });
});

describe("FakeClock", () => {
  it("makes each call at its own time, including those scheduled on the way", async () => {
    const clock = new FakeClock(0);
    const times: number[] = [];
    const note = () => void times.push(clock.now());
    clock.schedule(250, note);
    clock.schedule(50, note)();
    clock.schedule(1001, note);
    void sleep(clock, 100)
      .then(note)
      .then(() => sleep(clock, 200))
      .then(note);

    await clock.advance("PT1S");
    expect([times, clock.now(), clock.scheduled]).toEqual([[100, 250, 300], 1000, 1]);
  });
});
