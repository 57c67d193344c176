import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import {
  FailingAnnounce,
  FakeClock,
  InMemoryAnnounce,
  StubAdapter,
} from "@agent-wait/testing/stubs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { recordingLogger } from "../../test/helpers.ts";
import type { RunOptions } from "../publisher/options.ts";
import { WaitPublisher } from "../publisher/wait-publisher.ts";
import { sleep } from "../support/clock.ts";
import { silentLogger as logger } from "../support/logger.ts";
import type { ClaimRequest, Delivery, MessageSource } from "./message-source.ts";
import { processDelivery } from "./process-delivery.ts";
import { Worker, type WorkerOptions } from "./worker.ts";

const LEASE_MS = 3000;
const RAN = { status: "ran", open: [], undelivered: [], unheard: [] } as const;

/** A worker on a queue of starts, each named `<thread><n>`, whose runs end when the test says. */
function setUp(ids: string[], options: WorkerOptions = {}) {
  const queue = ids.map((id) => ({
    id,
    attempt: 1,
    body: JSON.stringify({ thread_id: id[0], input: id }),
  }));
  const settled: string[] = [];
  const source = {
    name: "queue",
    leaseMs: LEASE_MS,
    ordersThreads: true,
    enforcesPolicy: false,
    claim: vi.fn(async ({ max, signal }: ClaimRequest) => {
      if (queue.length === 0) await once(signal, "abort");
      return queue.splice(0, max);
    }),
    extend: vi.fn(async (_delivery: Delivery) => true),
    complete: async ({ id }) => void settled.push(`${id} done`),
    fail: async ({ id }, { reason }) => void settled.push(`${id} ${reason}`),
  } satisfies MessageSource;

  const runs = new Map<string, { end(): void; fail(error: Error): void; signal: AbortSignal }>();
  const handle = (message: unknown, { signal }: RunOptions) =>
    new Promise<typeof RAN>((resolve, fail) => {
      runs.set((message as { input: string }).input, {
        end: () => resolve(RAN),
        fail,
        signal: signal!,
      });
      signal!.addEventListener("abort", () => fail(signal!.reason));
    });
  const agent = { name: null, hasLock: false, handle };
  const clock = new FakeClock();
  const worker = new Worker(source, [agent], { clock, logger, ...options });
  onTestFinished(async () => {
    void worker.stop({ timeoutMs: 0 });
    await clock.advance(0);
  });
  const started = async () => (await clock.advance(0), [...runs.keys()]);
  return { worker, source, agent, clock, runs, settled, started };
}

describe("Worker", () => {
  test("holds no more than its concurrency, and runs one message of a thread at a time", async () => {
    const { worker, runs, started } = setUp(["a1", "a2", "b1", "c1"], { concurrency: 3 });
    worker.start();
    expect(await started()).toEqual(["a1", "b1"]);
    runs.get("a1")!.end();
    expect((await started()).sort()).toEqual(["a1", "a2", "b1", "c1"]);
  });

  test("a thread's later messages do not overtake one that must come again", async () => {
    const { worker, runs, started, settled } = setUp(["a1", "a2", "a3"]);
    worker.start();
    await started();
    runs.get("a1")!.fail(new Error("down"));
    expect(await started()).toEqual(["a1"]);
    expect(settled).toEqual(["a1 error", "a2 blocked", "a3 blocked"]);
  });

  test("extends the leases of running and waiting messages, until they are settled", async () => {
    const { worker, source, clock, runs, started } = setUp(["a1", "a2"]);
    worker.start();
    await clock.advance(2 * LEASE_MS);
    expect(source.extend).toHaveBeenCalledTimes(12);
    runs.get("a1")!.end();
    await started();
    runs.get("a2")!.end();
    await started();
    expect(clock.scheduled).toBe(0);
  });

  test.each([
    ["is refused", async () => false],
    ["keeps failing", () => Promise.reject(new Error("down"))],
    ["hangs", () => new Promise<boolean>(() => {})],
  ])("aborts the run and settles nothing when a renewal %s", async (_, extend) => {
    const { worker, source, clock, runs, settled } = setUp(["a1"]);
    source.extend.mockImplementation(extend);
    worker.start();
    await clock.advance(LEASE_MS);
    expect(runs.get("a1")!.signal.reason).toMatchObject({ code: "lease_lost" });
    expect(settled).toEqual([]);
  });

  test("runs nothing of a slow claim until its lease is confirmed", async () => {
    const { worker, source, clock, started } = setUp(["a1", "b1"]);
    const claim = source.claim.getMockImplementation()!;
    source.claim.mockImplementationOnce((request) =>
      sleep(clock, LEASE_MS).then(() => claim(request)),
    );
    source.extend.mockImplementation(async ({ id }) => id === "b1");
    worker.start();
    await clock.advance(LEASE_MS);
    expect(await started()).toEqual(["b1"]);
  });

  test("stops by letting runs end, and aborts those that outlast the timeout", async () => {
    const { worker, clock, runs, started, settled } = setUp(["a1", "b1", "c1"], { concurrency: 2 });
    worker.start();
    await started();
    const stopped = worker.stop({ timeoutMs: 500 });
    runs.get("a1")!.end();
    await clock.advance(500);
    await stopped;
    expect(settled).toEqual(["a1 done", "b1 error"]);
    expect(await started()).toEqual(["a1", "b1"]);
  });

  test("lets the process breathe when a source has nothing and says so at once", async () => {
    const { worker, source } = setUp([]);
    let claims = 0;
    source.claim.mockImplementation(async () => {
      if (++claims === 1000) void worker.stop();
      return [];
    });
    worker.start();
    await setImmediate();
    expect(claims).toBeLessThan(10);
  });

  test("backs off and claims again when the source fails", async () => {
    const { worker, source, clock, started } = setUp(["a1"]);
    source.claim.mockRejectedValueOnce(new Error("down"));
    worker.start();
    expect(await started()).toEqual([]);
    await clock.advance(100);
    expect(await started()).toEqual(["a1"]);
  });

  test("refuses an unordered source without a lock, and two agents of one name", () => {
    const { source, agent } = setUp([]);
    const unordered = { ...source, ordersThreads: false };
    expect(() => new Worker(unordered, [agent])).toThrow(/give every agent a `lock`/);
    expect(() => new Worker(unordered, [{ ...agent, hasLock: true }])).not.toThrow();
    expect(() => new Worker(source, [agent, agent])).toThrow(/`name` of its own/);
  });
});

describe("processDelivery", () => {
  const delivery = (body: unknown, id = "m1") => ({ id, body, attempt: 1 });
  const start = { thread_id: "t", input: "go" };
  const question = { id: "q", name: "refund", args: {} };
  const publisher = (adapter: StubAdapter, name?: string, announcer = new InMemoryAnnounce()) =>
    new WaitPublisher(adapter, { name, announce: [announcer], logger });

  test("routes by agent, and keeps a message for an agent that it does not have", async () => {
    const [a, b] = [new StubAdapter(), new StubAdapter()];
    const agents = [publisher(a, "a"), publisher(b, "b")];
    await processDelivery(delivery({ ...start, agent: "b" }), agents, { logger });
    for (const agent of ["c", undefined]) {
      const { failure } = await processDelivery(delivery({ ...start, agent }), agents, { logger });
      expect(failure).toMatchObject({ reason: "unknown-agent", retry: true });
    }
    expect([a.calls.length, b.calls.length]).toEqual([0, 1]);
  });

  test("keeps a start until its question is heard, and runs it once", async () => {
    const adapter = new StubAdapter().willPark(question);
    const agents = [publisher(adapter, "a", new FailingAnnounce({ times: 1 }))];
    expect(await processDelivery(delivery(start), agents, { logger })).toMatchObject({
      failure: { reason: "unheard", retry: true },
    });
    expect(await processDelivery(delivery(start), agents)).toEqual({
      completion: { status: "already-parked" },
    });
    expect(adapter.calls).toHaveLength(1);
  });

  test.each([
    ["{ card 4242", "malformed"],
    [{ thread_id: "t", question_id: "q", answer: "card 4242" }, "invalid"],
    [{ ...start, input: "card 4242" }, "refused"],
  ])("sets %j aside as %s, and logs only ids", async (body, reason) => {
    const agents = [publisher(new StubAdapter().willPark(question))];
    await processDelivery(delivery(start), agents);
    const lines = recordingLogger();
    const { failure } = await processDelivery(delivery(body, "m2"), agents, { logger: lines });
    expect(failure).toMatchObject({ reason, retry: false });
    expect(lines.aboveDebug()).toMatchObject([{ fields: { message_id: "m2", reason } }]);
    expect(JSON.stringify(lines.aboveDebug())).not.toContain("4242");
  });

  test("passes on each message's run options and the source's authority, and shows the outcome", async () => {
    const handle = vi.fn(async (_message: unknown, _options: RunOptions) => ({
      ...RAN,
      status: "busy" as const,
    }));
    const onOutcome = vi.fn();
    const { failure } = await processDelivery(
      delivery(start),
      [{ name: null, hasLock: false, handle }],
      {
        enforcesPolicy: true,
        runOptions: ({ thread_id }) => ({ config: { tenant: thread_id } }),
        onOutcome,
      },
    );
    expect(handle.mock.calls[0]).toMatchObject([
      { message_id: "m1" },
      { config: { tenant: "t" }, override: true },
    ]);
    expect(onOutcome.mock.calls[0]).toMatchObject([{ status: "busy" }, start]);
    expect(failure).toMatchObject({ reason: "busy", retry: true });
  });
});
