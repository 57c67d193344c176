import { describe, expect, it } from "vitest";
import { APPROVE, ARGS, asking, setup } from "./setup.ts";

const withPolicy = (agent_wait: unknown) => setup(asking([{ metadata: { agent_wait } }]));
const secondsOpen = (question: { asked_at: string | null; expires_at: string | null }) =>
  (Date.parse(question.expires_at!) - Date.parse(question.asked_at!)) / 1000;

describe("a policy in an interrupt's metadata", () => {
  it("is the default policy when there is none", async () => {
    const [question] = await (await setup(asking([{}]))).start();
    expect(question).toMatchObject({
      question: { function: "refund", args: ARGS },
      allowed_actions: ["approve", "reject"],
      expires_at: null,
      tags: {},
    });
  });

  it.each([
    { answerTtl: 60, allowedActions: ["approve", "hold"], notBy: ["bo"] },
    { answer_ttl: 60, allowed_actions: ["approve", "hold"], not_by: ["bo"] },
  ])("is read in either case style: %j", async (fields) => {
    const [question] = await (await withPolicy({ timeout: "PT1H", ...fields })).start();
    expect(question).toMatchObject({ answer_ttl: 60, allowed_actions: ["approve", "hold"] });
    expect(question.features.not_by).toBeDefined();
    expect(secondsOpen(question)).toBe(3600);
  });

  it("is read as the Python package writes it, with the arguments that it publishes", async () => {
    const __wait__ = {
      timeout: "P3D",
      default: { action: "reject" },
      answer_ttl: null,
      allowed_actions: ["resume"],
      tags: { cost_centre: "finance" },
      correlation: null,
    };
    const shown = { function: "refund", args: { amount: 500 } };
    const [question] = await (
      await setup(asking([{ metadata: { question: shown, __wait__ } }]))
    ).start();
    expect(question).toMatchObject({
      default: __wait__.default,
      allowed_actions: ["approve", "reject"],
    });
    expect([question.question, question.tags]).toEqual([shown, __wait__.tags]);
    expect(secondsOpen(question)).toBe(3 * 86_400);
  });
});

describe("a bad policy", () => {
  it.each([
    ["timeout", { timeout: "P1M" }],
    ["default", { default: { action: "shrug" } }],
    ["editable", { editable: "amount" }],
    [
      "JSON Schema",
      { editable: ["amount"], args_schema: { properties: { amount: { $ref: "#/x" } } } },
    ],
  ])("loses only its faulty part: %s", async (fault, fields) => {
    const agent = await withPolicy({ ...fields, users: ["ana"], tags: { team: "finance" } });
    const [question] = await agent.start();
    expect(question.tags).toEqual({
      team: "finance",
      policy_error: expect.stringContaining(fault),
    });
    expect(question.features.routing?.primary.users).toEqual(["ana"]);
    expect((await agent.answer(question, APPROVE)).status).toBe("ran");
  });

  it.each([
    [{ quorum: "two" }],
    [{ qourum: 2 }],
    [{ not_by: "bo", timeout: 60, default: APPROVE }],
    ["finance only"],
  ])("that may concern who approves takes only a rejection: %j", async (policy) => {
    const agent = await withPolicy(policy);
    const [question] = await agent.start();
    expect(question).toMatchObject({ allowed_actions: ["reject"], default: null });
    expect(question.tags.policy_error).toBeTruthy();
    expect((await agent.answer(question, APPROVE)).status).toBe("invalid");
    expect(agent.inputs).toHaveLength(1);
    await agent.answer(question, { action: "reject" });
    expect(agent.inputs[1]?.resume).toMatchObject([{ payload: { approved: false } }]);
  });

  it("on an interrupt that is no approval lets it be cancelled", async () => {
    const metadata = { agent_wait: { users: 7 } };
    const agent = await setup(asking([{ reason: "input_required", metadata }]));
    const [question] = await agent.start();
    await agent.answer(question, { action: "reject" });
    expect(agent.inputs[1]?.resume).toMatchObject([{ status: "cancelled" }]);
  });
});

describe("an interrupt's expiresAt", () => {
  async function expiring(count: number) {
    const interrupts = Array.from({ length: count }, () => ({ expiresAt: "" }));
    const agent = await setup(asking(interrupts));
    interrupts[0]!.expiresAt = new Date(agent.clock.now() + 60_000).toISOString();
    return { agent, questions: await agent.start() };
  }

  it("is the deadline, after which only a refusal is taken", async () => {
    const { agent, questions } = await expiring(1);
    expect(secondsOpen(questions[0])).toBe(60);
    await agent.clock.advance("PT2M");
    expect((await agent.answer(questions[0], APPROVE)).status).toBe("invalid");
    await agent.answer(questions[0], { action: "reject" });
    expect(agent.inputs[1]?.resume).toMatchObject([{ status: "cancelled" }]);
  });

  it("cancels an approval that lapsed while it was held", async () => {
    const { agent, questions } = await expiring(2);
    await agent.answer(questions[0], APPROVE);
    await agent.clock.advance("PT2M");
    await agent.answer(questions[1], APPROVE);
    expect(agent.inputs[1]?.resume).toMatchObject([
      { status: "cancelled" },
      { status: "resolved" },
    ]);
  });
});
