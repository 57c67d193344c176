import { silentLogger, Worker } from "@agent-wait/core";
import { FakeClock } from "@agent-wait/testing/stubs";
import { describe, expect, onTestFinished, test } from "vitest";
import { GatewayClient } from "../src/index.ts";
import { APPROVE, listen, PATIENTLY, refundAgent, serveGateway } from "./support.ts";

const start = { thread_id: "order-7", input: { amount: 410 } };
const claim = { agents: ["refunds"], max: 1, signal: new AbortController().signal };

test("starts, parks and resumes a run", async () => {
  const { agent, ana } = await serveGateway();
  const { publisher, refunded } = refundAgent(agent);
  const worker = new Worker(agent.source, [publisher], { logger: silentLogger });
  worker.start();
  onTestFinished(() => worker.stop());

  await agent.startRun(start);
  await expect.poll(async () => (await ana.listQuestions()).items, PATIENTLY).toHaveLength(1);
  const { id, envelope } = (await ana.listQuestions()).items[0]!;
  expect(refunded).toEqual([]);
  await ana.answer({ ...envelope.reply_with, answer: APPROVE }, { by: "someone-else" });

  await expect
    .poll(() => ana.getQuestion(id), PATIENTLY)
    .toMatchObject({ closed_by: "ana@example.com", delivery: { status: "confirmed" } });
  expect(refunded).toEqual([start.input]);
});

test("returns what the embedded gateway returns", async () => {
  const { gateway, agent, ana, operator } = await serveGateway();
  const [envelope] = (await refundAgent(agent).publisher.handle(start)).open;
  const ref = envelope!;

  expect(await agent.register(JSON.stringify(ref))).toEqual(await gateway.register(ref));
  expect(await ana.remind(ref)).toEqual(await gateway.getQuestion(ref));
  const to = { users: ["bo@example.com"] };
  expect(await ana.forward(ref, { to, note: "Yours" })).toEqual(await gateway.getQuestion(ref));
  expect(await ana.cancel(ref, { reason: "Duplicate" })).toEqual(await gateway.getQuestion(ref));
  expect(await ana.timeline(ref)).toEqual(await gateway.timeline(ref));
  expect(await operator.audit({ limit: 2 })).toEqual(await gateway.audit({ limit: 2 }));
  for (const team of ["finance", "legal"]) {
    const query = { status: "closed", tags: { team } } as const;
    expect(await ana.listQuestions(query)).toEqual(await gateway.listQuestions(query));
  }
  expect([await ana.getQuestion("unknown"), await ana.timeline("unknown")]).toEqual([null, []]);
});

test("throws a refusal as the embedded gateway does, and changes nothing", async () => {
  const { gateway, agent, ana } = await serveGateway();
  const { reply_with } = (await refundAgent(agent).publisher.handle(start)).open[0]!;
  const reply = { ...reply_with, answer: { action: "maybe" } };

  const embedded = await gateway
    .answer(reply, { by: "ana@example.com" })
    .catch((error: Error) => error);
  await expect(ana.answer(reply)).rejects.toMatchObject({
    code: "invalid_answer",
    message: (embedded as Error).message,
    issues: [{ path: ["action"] }],
    retryable: false,
  });
  const lossy = { ...reply_with, answer: { action: "reject", amount: Number.NaN } };
  await expect(ana.answer(lossy)).rejects.toMatchObject({ code: "not_json" });
  expect(await gateway.getQuestion(reply)).toMatchObject({ status: "open" });
});

describe("source", () => {
  test("learns the gateway's lease, and says when one is lost", async () => {
    const clock = new FakeClock();
    const { agent } = await serveGateway({ clock, lease: 5 });
    await agent.startRun(start);

    const [held] = await agent.source.claim(claim);
    expect([agent.source.leaseMs, await agent.source.extend(held!)]).toEqual([5000, true]);
    await clock.advance(6000);
    await agent.source.claim(claim);

    expect(await agent.source.extend(held!)).toBe(false);
    await expect(agent.source.complete(held!, { status: "ran" })).rejects.toMatchObject({
      code: "lease_lost",
    });
  });

  test("records a failure of any length, which can be retried or dismissed", async () => {
    const { gateway, agent, operator } = await serveGateway();
    const { id } = await agent.startRun(start);
    const [held] = await agent.source.claim(claim);

    await agent.source.fail(held!, { reason: "error", retry: false, detail: "x".repeat(2e6) });
    expect((await operator.listFailures()).items).toMatchObject([{ id }]);
    await operator.retry(id);
    const [again] = await agent.source.claim(claim);
    await agent.source.fail(again!, { reason: "error", retry: false, detail: "" });
    await operator.dismiss(id);
    expect(await gateway.metrics()).toMatchObject({ queued_messages: 0, failed_messages: 0 });
  });

  test("tells a worker whose agent has no name which one its token needs", async () => {
    const { agent } = await serveGateway();
    await expect(agent.source.claim({ ...claim, agents: [null] })).rejects.toThrow('"refunds"');
  });

  test("returns nothing when its signal ends the wait", async () => {
    const { agent } = await serveGateway();
    expect(await agent.source.claim({ ...claim, signal: AbortSignal.timeout(50) })).toEqual([]);
  });
});

describe("with the gateway down, a run parks and says that it went unheard", () => {
  async function parkedUnheard() {
    const served = await serveGateway();
    const { publisher, refunded } = refundAgent(served.agent);
    served.server.stop();
    const outcome = await publisher.handle(start);
    const [envelope] = outcome.open;

    expect(outcome).toMatchObject({
      status: "ran",
      unheard: [envelope!.question_id],
      undelivered: [
        { announcer: "gateway", error: { code: "gateway_unreachable", retryable: true } },
      ],
    });
    expect(refunded).toEqual([]);
    return { ...served, publisher, refunded, envelope: envelope! };
  }

  test("and can be republished later", async () => {
    const { gateway, server, publisher, envelope } = await parkedUnheard();
    await server.start();

    expect((await publisher.republish(start.thread_id)).undelivered).toEqual([]);
    expect(await gateway.getQuestion(envelope)).toMatchObject({ status: "open" });
  });

  test("and can be resumed locally", async () => {
    const { publisher, refunded, envelope } = await parkedUnheard();

    await publisher.resume({ ...envelope.reply_with, answer: APPROVE });
    expect(refunded).toEqual([start.input]);
  });
});

describe("never mistakes another server's reply for success", () => {
  test.each([
    [200, "<h1>Sign in</h1>"],
    [302, ""],
    [502, '{"message":"Bad gateway"}'],
  ])("%i %s", async (status, body) => {
    const { url } = await listen((_, response) =>
      response.writeHead(status, { location: "/" }).end(body),
    );

    await expect(new GatewayClient({ url, token: "t" }).startRun(start)).rejects.toMatchObject({
      code: "gateway_unreachable",
      message: expect.stringContaining(`answered ${status}`),
    });
  });

  test("or its silence", async () => {
    const { url } = await listen(() => {});
    await expect(new GatewayClient({ url, token: "t", timeoutMs: 20 }).ping()).rejects.toThrow(
      "took over 20 ms",
    );
  });
});

test.each([
  [{ url: "localhost:4680" }, "`url`"],
  [{ url: "https://ana:secret@example.com" }, "`url`"],
  [{ token: undefined }, "`token`"],
  [{ token: "two\nlines" }, "`token`"],
  [{ timeoutMs: 0 }, "`timeoutMs`"],
])("refuses the options %o", (options, named) => {
  const given = { url: "http://127.0.0.1:1", token: "t", ...options };
  expect(() => new GatewayClient(given as never)).toThrow(named);
});
