import { FakeClock } from "@agent-wait/testing/stubs";
import { describe, expect, test } from "vitest";
import type { AuditEvent, Page, Question } from "../../src/index.ts";
import { APPROVE, callerAs, callerWith, refund, replyTo, serveApi } from "./support.ts";

test("nothing but health is open without a credential", async () => {
  const { nobody, operator } = await serveApi();
  const { paths } = (await operator.get<{ paths: Record<string, object> }>("/openapi.json")).body;
  const { "/healthz": _health, ...guarded } = paths;
  const others = { "/openapi.json": { get: {} }, "/v1/unknown": { get: {} } };

  expect(await nobody.get("/healthz")).toMatchObject({ status: 200, body: { status: "ok" } });
  expect(Object.keys(guarded).length).toBeGreaterThan(10);
  for (const [path, operations] of Object.entries({ ...guarded, ...others })) {
    for (const method of Object.keys(operations)) {
      const { status, headers } = await nobody.call(method.toUpperCase(), path);
      expect([path, status, headers.get("www-authenticate")]).toEqual([path, 401, "Bearer"]);
    }
  }
});

test("a revoked token, an expired one and an inbox session are not credentials", async () => {
  const clock = new FakeClock();
  const { gateway } = await serveApi({ clock });
  const operator = { role: "operator", subject: "ops" } as const;
  const revoked = await gateway.credentials.issue(operator);
  const expired = await gateway.credentials.issue({ ...operator, expiresIn: 60 });
  const session = await gateway.credentials.issue({ ...operator, purpose: "session" });
  const statuses = () =>
    Promise.all(
      [revoked, expired, session].map(
        async ({ token }) => (await callerWith(gateway.fetch, token).get("/v1/questions")).status,
      ),
    );

  expect(await statuses()).toEqual([200, 200, 401]);
  await gateway.credentials.revoke(revoked.credential.id);
  await clock.advance(61_000);
  expect(await statuses()).toEqual([401, 401, 401]);
});

describe("an agent's token", () => {
  test("decides nothing, even when its name is an operator's", async () => {
    const { gateway, agent } = await serveApi({ operators: ["refunds"] });
    const envelope = refund();
    const { question } = await gateway.register(envelope);
    const path = `/v1/questions/${question.id}`;

    const attempts = await Promise.all([
      agent.post("/v1/answers", replyTo(envelope, APPROVE)),
      agent.post(`${path}/cancel`, { reason: "No" }),
      agent.post(`${path}/forward`, { to: { users: ["zed@example.com"] } }),
      agent.post(`${path}/remind`),
      agent.get("/v1/audit"),
    ]);

    expect(attempts.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
    expect(await gateway.getQuestion(envelope)).toEqual(question);
  });

  test("cannot register, start, claim or read for another agent", async () => {
    const { gateway } = await serveApi();
    const other = await callerAs(gateway, "agent", "deploys");
    const envelope = refund();
    const { question } = await gateway.register(envelope);
    await gateway.startRun({ agent: "refunds", thread_id: "t", input: 1 });

    const attempts = await Promise.all([
      other.post("/v1/questions", refund()),
      other.post("/v1/questions", { ...envelope, agent: null }),
      other.post("/v1/questions", { ...envelope, agent: null, type: "wait.resumed" }),
      other.post("/v1/starts", { agent: "refunds", thread_id: "u", input: 1 }),
      other.post("/v1/messages/claim", { agents: ["refunds"], wait_seconds: 0 }),
      other.get("/v1/questions?agent=refunds"),
    ]);

    expect(attempts.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403, 403]);
    expect((await other.get(`/v1/questions/${question.id}`)).status).toBe(404);
    expect((await other.get<Page<Question>>("/v1/questions")).body.items).toEqual([]);
    expect((await other.post("/v1/messages/claim", { wait_seconds: 0 })).body).toMatchObject({
      items: [],
    });
    expect((await gateway.listQuestions()).items).toEqual([question]);
  });
});

describe("a person's token", () => {
  test("sees only what was routed to them", async () => {
    const { gateway, bo, stranger } = await serveApi();
    const envelope = refund();
    const { question } = await gateway.register(envelope);

    expect((await bo.get<Page<Question>>("/v1/questions")).body.items).toEqual([question]);
    expect((await stranger.get<Page<Question>>("/v1/questions")).body.items).toEqual([]);
    expect((await stranger.get(`/v1/questions/${question.id}`)).status).toBe(404);
    expect((await stranger.get(`/v1/questions/${question.id}/timeline`)).status).toBe(404);
    expect((await stranger.post("/v1/questions/find", envelope)).status).toBe(404);
  });

  test("does no agent's work and no operator's, unless they are listed as an operator", async () => {
    const { gateway, ana, bo } = await serveApi({ operators: ["bo@example.com"] });

    const attempts = await Promise.all([
      ana.post("/v1/questions", refund()),
      ana.post("/v1/starts", { thread_id: "t", input: 1 }),
      ana.post("/v1/messages/claim", {}),
      ana.get("/v1/failures"),
      ana.get("/v1/audit"),
    ]);

    expect(attempts.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
    expect(await gateway.metrics()).toMatchObject({ open_questions: 0, queued_messages: 0 });
    expect((await bo.get("/v1/audit")).status).toBe(200);
  });

  test("is not shown a run's own error", async () => {
    const { gateway, ana, operator } = await serveApi();
    const envelope = refund();
    const path = `/v1/questions/${(await gateway.register(envelope)).question.id}`;
    await ana.post("/v1/answers", replyTo(envelope, APPROVE));
    const [held] = await gateway.source.claim({
      agents: ["refunds"],
      max: 1,
      signal: AbortSignal.abort(),
    });
    await gateway.source.fail(held!, { reason: "error", retry: false, detail: "sk_live_123" });

    for (const view of [path, `${path}/timeline`, "/v1/questions"]) {
      expect((await operator.get(view)).text).toContain("sk_live_123");
      expect((await ana.get(view)).text).not.toContain("sk_live_123");
    }
  });
});

test("an operator answers anything and is recorded as one, but is bound by `notBy`", async () => {
  const { gateway, operator } = await serveApi();
  const [free, barred] = [refund(), refund({ features: { not_by: { users: ["operator"] } } })];
  await gateway.register(free);
  await gateway.register(barred);

  expect((await operator.post("/v1/answers", replyTo(barred, APPROVE))).status).toBe(403);
  expect((await operator.post("/v1/answers", replyTo(free, APPROVE))).status).toBe(200);
  const { items } = (await operator.get<Page<AuditEvent>>("/v1/audit")).body;
  expect(items.slice(2)).toMatchObject([{ type: "answered", by: "operator", operator: true }]);
});
