import { describe, expect, test } from "vitest";
import type { AnswerResult, AuditEvent, Page, Question } from "../../src/index.ts";
import python from "./python-envelopes.json" with { type: "json" };
import { APPROVE, refund, REJECT, replyTo, serveApi } from "./support.ts";

describe("POST /v1/questions", () => {
  test("gives 201 for a new question, and 200 for a repeat or a `wait.resumed`", async () => {
    const { agent } = await serveApi();
    const envelope = refund();

    expect(await agent.post("/v1/questions", envelope)).toMatchObject({
      status: 201,
      body: { status: "open", envelope, answer: null },
    });
    expect((await agent.post("/v1/questions", envelope)).status).toBe(200);
    expect(await agent.post("/v1/questions", { ...envelope, type: "wait.resumed" })).toMatchObject({
      status: 200,
      body: { status: "withdrawn" },
    });
    expect((await agent.post("/v1/questions", refund({ type: "wait.resumed" }))).status).toBe(200);
  });

  test.each(python.version_0_3)("takes Python 0.3's envelope %#", async (text) => {
    const { agent } = await serveApi();
    const { question, tags } = JSON.parse(text) as Record<string, unknown>;

    expect(await agent.post("/v1/questions", text)).toMatchObject({
      status: 201,
      body: { agent: "refunds", envelope: { question, tags } },
    });
  });

  test("takes Python 0.2's envelopes and replies, which say `interrupt_id`", async () => {
    const { agent, operator } = await serveApi();
    const resumed = python.version_0_2;

    const created = await agent.post<Question>("/v1/questions", {
      ...resumed,
      type: "wait.created",
    });
    expect(created.status).toBe(201);
    expect(created.body.envelope.question_id).toBe(resumed.interrupt_id);
    expect(
      (await operator.post("/v1/answers", { ...resumed.reply_with, answer: "go" })).status,
    ).toBe(200);
    expect(await agent.post("/v1/questions", resumed)).toMatchObject({
      status: 200,
      body: { status: "answered", answer: "go" },
    });
  });
});

describe("GET /v1/questions", () => {
  test("filters, and takes an empty parameter as absent", async () => {
    const { gateway, operator } = await serveApi();
    const closed = refund({ thread_id: "a" });
    await gateway.register(closed);
    await gateway.register(refund({ thread_id: "b", agent: "deploys", tags: { "team:x": "ops" } }));
    await gateway.answer(replyTo(closed, APPROVE), { by: "ana@example.com" });
    const threads = async (query: string) => {
      const { body } = await operator.get<Page<Question>>(`/v1/questions?${query}`);
      return body.items.map(({ envelope }) => envelope.thread_id);
    };

    expect(await threads("status=&agent=&thread_id=&limit=&cursor=")).toEqual(["b", "a"]);
    expect(await threads("status=answered")).toEqual(["a"]);
    expect(await threads("agent=deploys")).toEqual(["b"]);
    expect(await threads("thread_id=a")).toEqual(["a"]);
    expect(await threads("tags[team:x]=ops")).toEqual(["b"]);
  });

  test("pages through every question once", async () => {
    const { gateway, operator } = await serveApi();
    for (let n = 0; n < 5; n++) await gateway.register(refund());

    const first = (await operator.get<Page<Question>>("/v1/questions?limit=3")).body;
    const rest = await operator.get<Page<Question>>(`/v1/questions?cursor=${first.next_cursor}`);

    expect(new Set([...first.items, ...rest.body.items].map(({ id }) => id)).size).toBe(5);
    expect(rest.body.next_cursor).toBeNull();
  });

  test("refuses a misspelt filter, which would otherwise list everything", async () => {
    const { operator } = await serveApi();
    const { status, body } = await operator.get("/v1/questions?staus=open");

    expect(status).toBe(400);
    expect(body.issues[0]?.message).toContain("staus");
  });
});

describe("POST /v1/answers", () => {
  test("takes the first answer, repeats it harmlessly, and refuses another with 409", async () => {
    const { gateway, ana, bo } = await serveApi();
    const envelope = refund();
    await gateway.register(envelope);

    expect(await ana.post("/v1/answers", replyTo(envelope, APPROVE))).toMatchObject({
      status: 200,
      body: { status: "answered" },
    });
    expect(await ana.post("/v1/answers", replyTo(envelope, APPROVE))).toMatchObject({
      status: 200,
      body: { status: "repeated" },
    });
    expect((await bo.post("/v1/answers", replyTo(envelope, REJECT))).status).toBe(409);
    expect(await gateway.getQuestion(envelope)).toMatchObject({ answer: APPROVE });
  });

  test("refuses with 404, 403, 422 and 413, and changes nothing", async () => {
    const { gateway, ana, stranger } = await serveApi();
    const envelope = refund();
    const { question } = await gateway.register(envelope);

    expect((await ana.post("/v1/answers", replyTo(refund(), APPROVE))).status).toBe(404);
    expect((await stranger.post("/v1/answers", replyTo(envelope, APPROVE))).status).toBe(403);
    const long = { ...REJECT, reason: "x".repeat(210_000) };
    expect((await ana.post("/v1/answers", replyTo(envelope, long))).status).toBe(413);
    const invalid = await ana.post("/v1/answers", replyTo(envelope, { action: "maybe" }));

    expect(invalid.headers.get("content-type")).toBe("application/problem+json");
    expect(invalid.body).toEqual({
      type: "about:blank",
      title: "Unprocessable Entity",
      status: 422,
      code: "invalid_answer",
      detail: expect.any(String),
      issues: [{ path: ["action"], message: expect.stringContaining('"approve"') }],
    });
    expect(await gateway.getQuestion(envelope)).toEqual(question);
  });

  test("takes `by` from the token, so one person cannot be a quorum", async () => {
    const { gateway, ana, bo } = await serveApi();
    const envelope = refund({ features: { ...refund().features, quorum: { count: 2 } } });
    await gateway.register(envelope);
    const reply = replyTo(envelope, APPROVE);

    await ana.post("/v1/answers", reply);
    const forged = await ana.post<AnswerResult>("/v1/answers", { ...reply, by: "bo@example.com" });
    expect(forged.body.question).toMatchObject({
      status: "open",
      votes: [{ by: "ana@example.com" }],
    });

    const second = await bo.post<AnswerResult>("/v1/answers", reply);
    expect(second.body.question).toMatchObject({ status: "answered", closed_by: "bo@example.com" });
  });
});

test("forwards, reminds and cancels as the token's owner, whatever the body claims", async () => {
  const { gateway, ana, stranger } = await serveApi();
  const path = `/v1/questions/${(await gateway.register(refund())).question.id}`;
  const claims = { by: "bo@example.com", operator: true, via: "slack" };

  expect((await stranger.post(`${path}/cancel`, { reason: "No", ...claims })).status).toBe(403);
  await ana.post(`${path}/forward`, {
    to: { users: ["zed@example.com"] },
    note: "Yours",
    ...claims,
  });
  await ana.post(`${path}/remind`);
  await stranger.post(`${path}/cancel`, { reason: "Duplicate", ...claims });
  expect((await ana.post(`${path}/remind`)).status).toBe(409);

  const { body } = await ana.get<{ items: AuditEvent[] }>(`${path}/timeline`);
  const plain = { operator: false, via: "api" };
  expect(body.items).toMatchObject([
    { type: "asked" },
    { type: "forwarded", by: "ana@example.com", note: "Yours", ...plain },
    { type: "reminded", by: "ana@example.com", ...plain },
    { type: "cancelled", by: "zed@example.com", reason: "Duplicate", ...plain },
  ]);
});
