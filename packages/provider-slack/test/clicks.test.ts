import { silentLogger } from "@agent-wait/core";
import { describe, expect, test, vi } from "vitest";
import { SAMPLES } from "../../gateway/test/inbox/samples.ts";
import { ANA, BEN } from "../../gateway/test/inbox/world.ts";
import { buttonsOf, labelsOf, wordsOf } from "./block-kit.ts";
import { formOf, openSlackWorld } from "./support.ts";

const PATIENT = { timeout: 60_000 };

test("Approve runs the body once, and is recorded as that person's, through Slack", async () => {
  const world = await openSlackWorld();
  const { id, card } = await world.post({ policy: { channels: ["finance"] } });
  const click = world.clickOf(card, "Approve", "UBEN");
  await Promise.all([world.send(click), world.send(click)]);
  await world.resume();
  await world.send(click);
  await world.resume();

  expect(world.ran).toEqual([{ args: { amount: 480 }, answer: { action: "approve" } }]);
  const answers = (await world.gateway.timeline(id)).filter(({ type }) => type === "answered");
  expect(answers).toMatchObject([{ by: BEN, via: "slack" }]);
  expect(world.slack.whispers.at(-1)!.text).toBe(
    `This question is already closed. Approved by ${BEN}.`,
  );
});

describe("a request that Slack did not just send", () => {
  test("is refused, and changes nothing", async () => {
    const world = await openSlackWorld();
    const { id, card } = await world.post();
    const body = world.clickOf(card, "Approve");
    const good = world.sign(body);
    const calls = [...world.slack.calls];
    for (const headers of [
      {},
      world.sign(body, { secret: "another" }),
      world.sign(body.replace("UANA", "UEVE")),
      world.sign(body, { age: 301 }),
      world.sign(body, { age: -301 }),
      world.sign(body, { age: Number.NaN }),
      { ...good, "x-slack-signature": "v0=" },
      { ...good, "x-slack-signature": world.sign(body, { age: 600 })["x-slack-signature"] },
    ]) {
      expect((await world.send(body, headers)).status).toBe(401);
    }
    expect(world.slack.calls).toEqual(calls);
    expect((await world.read(id)).status).toBe("open");

    await world.send(body, world.sign(body, { age: 299 }));
    expect((await world.read(id)).status).toBe("answered");
  });

  test("is told apart from one that is only of no use", async () => {
    const world = await openSlackWorld();
    const { card } = await world.post(SAMPLES.ranking);
    const statusOf = async (body: string) => (await world.send(body)).status;
    expect(await statusOf(world.clickOf(card, "Answer in the inbox"))).toBe(200);
    expect(await statusOf(formOf({ type: "view_closed" }))).toBe(200);
    expect(await statusOf("ssl_check=1")).toBe(200);
    expect(await statusOf("payload=%7B")).toBe(400);
    expect(await statusOf(formOf({ type: "view_submission" }))).toBe(400);
    const get = new Request(`${world.gateway.publicUrl}/channels/slack`);
    expect((await world.gateway.fetch(get)).status).toBe(405);
    expect(world.slack.whispers).toEqual([]);
  });
});

describe("who may answer", () => {
  test.each([
    ["a member who was not asked", "UEVE", "not yours"],
    ["someone in notBy", "UBEN", "not yours"],
    ["another workspace's member with an approver's address", "UVISITOR", "no confirmed address"],
    ["a member whose address is unconfirmed", "UUNCONFIRMED", "no confirmed address"],
    ["a deactivated member", "UGONE", "no confirmed address"],
  ])("not %s", async (_, user, words) => {
    const world = await openSlackWorld();
    const policy = { channels: ["finance"], notBy: [BEN], editable: ["amount"] };
    const { id, card } = await world.post({ policy });
    const before = await world.read(id);
    for (const label of ["Approve", "Edit…", "Reject…"]) await world.press(card, label, user);
    expect(await world.read(id)).toEqual(before);
    expect(world.slack.modals).toEqual([]);
    expect(world.slack.whispers).toEqual(
      Array(3).fill({ user, text: expect.stringContaining(words) }),
    );
  });

  test("a member listed in `users`, and no longer the one whose profile has that address", async () => {
    const world = await openSlackWorld({ users: { [ANA]: "UEVE" } });
    const { id, card } = await world.post();
    await world.press(card, "Approve", "UANA");
    expect((await world.read(id)).status).toBe("open");
    await world.press(card, "Approve", "UEVE");
    expect((await world.read(id)).closed_by).toBe(ANA);
  });

  test("a member of another workspace in the same organisation", async () => {
    const world = await openSlackWorld();
    const { id, card } = await world.post();
    const user = {
      team_id: "T2",
      enterprise_user: { enterprise_id: "E1" },
      profile: { email: ANA },
    };
    world.slack.intercept = (method) =>
      ({ "auth.test": { team_id: "T1", enterprise_id: "E1" }, "users.info": { user } })[method];
    await world.press(card, "Approve");
    expect((await world.read(id)).closed_by).toBe(ANA);
  });

  test("nobody, on a question that its card shows only in part", async () => {
    const world = await openSlackWorld();
    const { id, card } = await world.post({ args: { memo: "x".repeat(5000) } });
    for (const type of ["approve", "form"]) {
      const value = JSON.stringify({ v: 1, question: id, type });
      const click = { user: { id: "UANA" }, channel: { id: card.channel }, trigger_id: "t" };
      await world.send(formOf({ type: "block_actions", ...click, actions: [{ value }] }));
      expect(world.slack.whispers.pop()!.text).toContain("Open it in the inbox");
    }
    expect((await world.read(id)).status).toBe("open");
  });
});

// The gateway's clock stands still here, so nothing depends on how fast the machine is.
describe("within three seconds", () => {
  test("a click is acknowledged while Slack is slow, and then takes effect", async () => {
    const world = await openSlackWorld();
    const { id, card } = await world.post();
    const held = Promise.withResolvers<undefined>();
    world.slack.intercept = () => held.promise;
    const response = world.send(world.clickOf(card, "Approve"));
    await vi.waitUntil(() => world.slack.calls.includes("users.info"), PATIENT);

    await world.clock.advance("PT2S");
    expect((await response).status).toBe(200);
    expect((await world.read(id)).status).toBe("open");
    held.resolve(undefined);
    await vi.waitUntil(async () => (await world.read(id)).status === "answered", PATIENT);
  });

  test("a form is acknowledged while the store is slow, and does not close", async () => {
    const world = await openSlackWorld();
    const { id, card } = await world.post();
    const view = await world.openModal(card, "Reject…");
    const held = Promise.withResolvers<void>();
    const { answer } = world.gateway;
    const slow = vi.spyOn(world.gateway, "answer").mockImplementation(async (...args) => {
      await held.promise;
      return answer(...args);
    });
    const reply = world.submit(view);
    await vi.waitUntil(() => slow.mock.calls.length, PATIENT);

    await world.clock.advance("PT2S");
    expect(await reply).toContain("Still sending");
    held.resolve();
    await vi.waitUntil(async () => (await world.read(id)).status === "answered", PATIENT);
  });
});

test.each([
  ["Approve", "users.info", { status: 429, retryAfter: 30 }],
  ["Reject…", "views.open", { ok: false, error: "expired_trigger_id" }],
])("%s says so, and is logged, when %s fails", async (label, failing, reply) => {
  const error = vi.fn();
  const world = await openSlackWorld({}, { logger: { ...silentLogger, error } });
  const { id, card } = await world.post();
  world.slack.intercept = (method) => (method === failing ? reply : undefined);
  await world.press(card, label);
  expect(world.slack.whispers[0]!.text).toContain("did not go through");
  expect(error.mock.calls).toMatchObject([
    [{ question: id, code: "delivery_failed" }, expect.any(String)],
  ]);
  expect((await world.read(id)).status).toBe("open");
});

describe("a quorum", () => {
  test("shows its progress on every card, and counts a person once", async () => {
    const world = await openSlackWorld();
    const { card } = await world.post(SAMPLES.payment);
    await world.press(card, "Approve as proposed");
    await world.press(card, "Approve as proposed");
    expect(world.slack.whispers[0]!.text).toContain("Your approval is counted");
    for (const { blocks } of world.slack.cards) {
      expect(wordsOf(blocks)).toContain(`1 of 2: approved as proposed by ${ANA}`);
    }
    await world.press(card, "Approve as proposed", "UBEN");
    expect(wordsOf(card.blocks)).toContain(`Approved by ${ANA} and ${BEN}`);
    expect(world.slack.cards.flatMap(buttonsOf)).toEqual([]);
  });

  test("lets the next person approve exactly the edit that they saw", async () => {
    const world = await openSlackWorld();
    const { id, card } = await world.post(SAMPLES.payment);
    await world.submit(await world.openModal(card, "Edit…"), { Amount: "9000" });
    expect(wordsOf(card.blocks)).toContain(`with changes by ${ANA}\n*Amount*\n18400 → 9000`);
    const stale = world.clickOf(card, "Approve with these values", "UBEN");

    await world.submit(await world.openModal(card, "Edit…"), { Amount: "9500" });
    await world.send(stale);
    expect(world.slack.whispers.at(-1)!.text).toBe("That approval no longer stands.");
    await world.press(card, "Approve with these values", "UBEN");
    expect((await world.read(id)).answer).toEqual({ action: "approve", args: { amount: 9500 } });
  });

  test("offers no button for an edit that is too long to show", async () => {
    const world = await openSlackWorld();
    const policy = { users: [ANA, BEN], quorum: 2, editable: ["memo"] };
    const { id, card } = await world.post({ args: { memo: "" }, policy });
    await world.answer(id, { action: "approve", args: { memo: "m".repeat(5000) } });
    await world.pass("PT1S");
    expect(wordsOf(card.blocks)).toContain("was cut");
    expect(labelsOf(card)).not.toContain("Approve with these values");
  });
});
