import { Content } from "@agent-wait/core";
import { describe, expect, test } from "vitest";
import { SAMPLES } from "../../gateway/test/inbox/samples.ts";
import { ANA, BEN, OLGA } from "../../gateway/test/inbox/world.ts";
import manifest from "../manifest.json" with { type: "json" };
import { SlackChannel } from "../src/index.ts";
import { buttonsOf, labelsOf, wordsOf } from "./block-kit.ts";
import { SCOPES, type Posted } from "./emulator.ts";
import { CFO, openSlackWorld } from "./support.ts";

const EVERYWHERE = { users: [ANA, BEN], channels: ["finance"] };
const placesOf = (cards: Posted[]) => cards.map(({ channel }) => channel);

describe("posting", () => {
  test("a card has the values, the deadline, the buttons and a link", async () => {
    const world = await openSlackWorld();
    const { id, card } = await world.post(SAMPLES.refund);
    expect(card.text).toBe("Waiting for you: Refund order");
    const words = wordsOf(card.blocks);
    expect(words).toContain("Refund order\n*Amount*\n480\n*Currency*\nEUR");
    expect(words).toMatch(
      /Due <!date\^1898848200\^.*\|2030-03-04 09:50 UTC>\*\nThen it is rejected/,
    );
    expect(words).toContain(`<https://inbox.example.com/questions/${id}|Open in the inbox>`);
    expect(labelsOf(card)).toEqual(["Approve", "Edit…", "Reject…"]);
  });

  test.each([
    [{}, EVERYWHERE, ["CFINANCE", "DANA", "DBEN"]],
    [{}, { users: ["night-shift"], channels: ["finance"] }, ["CFINANCE"]],
    [{}, { channels: ["board"] }, ["DANA", "DCFO"]],
    [{}, { users: [ANA, BEN], notBy: [BEN] }, ["DANA"]],
    [{ directMessages: false }, EVERYWHERE, ["CFINANCE"]],
    [{ users: { "Night-Shift": "UEVE" } }, { users: ["night-shift"] }, ["DEVE"]],
  ])("with %j, %j goes to %j", async (options, policy, places) => {
    const world = await openSlackWorld(options);
    await world.post({ policy });
    expect(placesOf(world.slack.cards)).toEqual(places);
    expect(await world.failures()).toEqual([]);
  });

  test("a republish posts no second card", async () => {
    const world = await openSlackWorld();
    const { id } = await world.post({ policy: EVERYWHERE });
    const calls = [...world.slack.calls];
    await world.gateway.register((await world.read(id)).envelope);
    await world.pass("PT1M");
    expect(world.slack.calls).toEqual(calls);
  });

  test("reminders go in each card's thread, but not to those who have approved", async () => {
    const world = await openSlackWorld();
    const { id } = await world.post({ policy: { ...EVERYWHERE, quorum: 2, remindEvery: "PT1H" } });
    await world.pass("PT1H");
    await world.answer(id, { action: "approve" });
    await world.pass("PT1H");
    expect(world.slack.cards.map(({ thread }) => thread.length)).toEqual([2, 1, 2]);
    expect(world.slack.cards[0]!.thread[0]).toContain("Reminder");
  });

  test("an escalation or a forward brings the newcomer a card", async () => {
    const world = await openSlackWorld();
    const { id, card } = await world.post(SAMPLES.payment);
    expect(wordsOf(card.blocks)).toContain(`Then it also goes to ${CFO}.`);
    await world.pass("PT7H");
    expect(wordsOf(card.blocks)).not.toContain("Then it also goes to");
    await world.gateway.forward(id, { by: ANA, to: { users: [OLGA, BEN] }, note: "<!here> look" });
    await world.pass("PT1S");

    const note = `${ANA} forwarded this to you: &lt;!here&gt; look`;
    expect(world.slack.cards.map(({ channel, thread }) => [channel, ...thread])).toEqual([
      ["DANA"],
      ["DBEN", note],
      ["DCFO"],
      ["DOLGA", note],
    ]);
  });
});

describe("closing", () => {
  type World = Awaited<ReturnType<typeof openSlackWorld>>;
  const endings: [string, (world: World, id: string) => Promise<unknown>][] = [
    [`✅ Approved by ${BEN}`, (world, id) => world.answer(id, { action: "approve" }, BEN)],
    [
      `🚫 Rejected by ${ANA}\n*Reason*\nToo much`,
      (world, id) => world.answer(id, { action: "reject", reason: "Too much" }),
    ],
    ["⌛ Expired: rejected", (world) => world.pass("PT1H")],
    [
      `🚫 Cancelled by ${OLGA}\n*Reason*\nA duplicate`,
      ({ gateway }, id) => gateway.cancel(id, { by: OLGA, reason: "A duplicate" }),
    ],
    [
      "🚫 Withdrawn",
      async (world, id) => {
        const { envelope } = await world.read(id);
        const dedupe_key = `wait.resumed:${envelope.question_id}`;
        await world.gateway.register({ ...envelope, type: "wait.resumed", dedupe_key });
      },
    ],
  ];

  test.each(endings)("every card loses its buttons and says %j", async (outcome, end) => {
    const world = await openSlackWorld();
    const policy = { ...EVERYWHERE, timeout: "PT1H", default: { action: "reject" } };
    const { id } = await world.post({ policy });
    await end(world, id);
    await world.pass("PT1S");
    expect(world.slack.cards).toHaveLength(3);
    for (const card of world.slack.cards) {
      expect(buttonsOf(card)).toEqual([]);
      expect(wordsOf(card.blocks)).toContain(`*Amount*\n480\n${outcome}`);
    }
  });

  test("the buttons come back when the agent refuses the answer", async () => {
    const world = await openSlackWorld();
    const { card } = await world.post({ policy: { answerTtl: "PT1M" } });
    await world.press(card, "Approve");
    await world.pass("PT5M");
    await world.resume();
    await world.pass("PT1S");
    expect(card.thread).toEqual([expect.stringContaining("asking again")]);
    await world.press(card, "Approve");
    await world.resume();
    expect(world.ran).toHaveLength(1);
  });

  test("a deleted card is replaced by a reminder, and is no failure at the close", async () => {
    const world = await openSlackWorld();
    const { id } = await world.post({ policy: { remindEvery: "PT1H" } });
    world.slack.cards.pop();
    await world.pass("PT1H");
    expect(placesOf(world.slack.cards.splice(0))).toEqual(["DANA"]);
    await world.answer(id, { action: "approve" });
    await world.pass("PT1S");
    expect(world.slack.cards).toEqual([]);
    expect(await world.gateway.metrics()).toMatchObject({
      queued_notifications: 0,
      failed_notifications: 0,
    });
  });
});

describe("an agent's text", () => {
  // The emulator refuses any `<` that is not escaped, and any markup that is not ours.
  const HOSTILE = "<!channel> <@UANA> @here <https://evil.example|bank> *b* ~5~ &lt;";

  test("is shown as it was written, wherever it goes", async () => {
    const world = await openSlackWorld();
    const options = [{ value: "a", label: "<!here> :x:", description: HOSTILE }, "b"];
    const details = { [HOSTILE]: HOSTILE, "*x*": "\u202e005", blank: " " };
    const content = () => Content.choice({ prompt: HOSTILE, details, options });
    const { card } = await world.post({ agent: "<!everyone>", args: {}, policy: { content } });
    expect(wordsOf(card.blocks)).toContain(
      `${HOSTILE}\n`.repeat(3) + '*x*\n[U+202E]005\n*Blank*\n" "',
    );
    expect(card.text).toContain("&lt;!channel&gt;");

    const view = await world.openModal(card, "Answer…");
    expect(wordsOf(view)).toContain(`<!here> :x:\n${HOSTILE}`);
    await world.submit(view, { "Choose one": "<!here> :x:" });
    expect(wordsOf(card.blocks)).toContain("*Selected*\n<!here> :x:");
  });

  const lines = Array.from({ length: 300 }, (_, index) => [`line_${index}`, index] as const);
  test.each([
    ["one long value", { memo: "x".repeat(3001) }],
    ["a value that grows when escaped", { memo: "<&>".repeat(400) }],
    ["emoji", { memo: `a${"😀".repeat(5000)}` }],
    [
      "several values that each fit",
      { a: '"'.repeat(1400), b: "\n.".repeat(900), c: "c".repeat(2900) },
    ],
    ["many values", Object.fromEntries(lines)],
    ["many paragraphs", Object.fromEntries(lines.map(([name]) => [name, "a\nb"]))],
    ["a long label", { ["k".repeat(4000)]: 1 }],
  ])("%s is cut, says so, and can be approved only in the inbox", async (_, args) => {
    const world = await openSlackWorld();
    const { id, card } = await world.post({ args });
    const url = world.gateway.links.question(id);
    expect(wordsOf(card.blocks)).toContain(`was cut. <${url}|Read all of it>`);
    expect(labelsOf(card)).toEqual(["Review in the inbox", "Reject…"]);
    expect(buttonsOf(card)[0]!.url).toBe(url);

    await world.submit(await world.openModal(card, "Reject…"), { Reason: "&".repeat(3000) });
    expect(wordsOf(card.blocks)).toContain(`Rejected by ${ANA}`);
  });

  test("a long prompt and a long value that fit are shown whole", async () => {
    const world = await openSlackWorld();
    const [prompt, memo] = ["Why? ".repeat(100), "m".repeat(2900)];
    const content = () => Content.approval({ prompt, details: { memo } });
    const { card } = await world.post({ policy: { content } });
    expect(wordsOf(card.blocks)).toContain(`${prompt}\n*Memo*\n${memo}`);
    expect(labelsOf(card)).toContain("Approve");
  });

  test("the fullest card is within Slack's limits", async () => {
    const world = await openSlackWorld();
    const users = ["a", "b", "c", "d", "e"];
    const args = {
      n: 0,
      ...Object.fromEntries(lines.slice(0, 11).map(([k]) => [k, "v".repeat(375)])),
    };
    const policy = {
      users: [ANA, ...users],
      quorum: 5,
      editable: ["n"],
      allowedActions: ["approve", "reject", ...users.map((name) => name.repeat(100))],
      timeout: "P1D",
      default: { action: "reject" },
    };
    const { id, card } = await world.post({ agent: "&".repeat(400), args, policy });
    for (const [index, by] of users.entries()) {
      await world.answer(id, { action: "approve", args: { n: index + 1 } }, by);
    }
    await world.pass("PT1S");
    expect(labelsOf(card).filter((label) => label.startsWith("Approve"))).toHaveLength(4);
    expect(wordsOf(card.blocks)).toContain("was cut");
  });
});

describe("the outbox", () => {
  test("a 429 waits as long as Slack asks, and then posts only what is missing", async () => {
    const world = await openSlackWorld();
    const { slack } = world;
    slack.intercept = (_, { channel }) =>
      channel === "UANA" ? { status: 429, retryAfter: 600 } : undefined;
    await world.post({ policy: EVERYWHERE });
    slack.intercept = undefined;
    await world.pass("PT599S");
    expect(placesOf(slack.cards)).toEqual(["CFINANCE"]);
    await world.pass("PT1S");
    expect(placesOf(slack.cards)).toEqual(["CFINANCE", "DANA", "DBEN"]);
  });

  test.each([{ ok: false, error: "internal_error" }, { status: 503 }])(
    "%j is tried again, by the outbox alone",
    async (reply) => {
      const world = await openSlackWorld();
      const { id, card } = await world.post();
      world.slack.intercept = () => reply;
      await world.answer(id, { action: "approve" });
      await world.gateway.runDue();
      expect(world.slack.calls.filter((method) => method === "chat.update")).toHaveLength(1);
      expect(buttonsOf(card)).not.toEqual([]);
      world.slack.intercept = undefined;
      await world.pass("PT1M");
      expect(buttonsOf(card)).toEqual([]);
    },
  );

  test("a refusal that will not pass holds nobody up, and waits for an operator", async () => {
    const world = await openSlackWorld();
    const { slack } = world;
    slack.intercept = (_, { channel }) =>
      channel === "CFINANCE" ? { ok: false, error: "not_in_channel" } : undefined;
    await world.post({ policy: EVERYWHERE });
    expect(placesOf(slack.cards)).toEqual(["DANA", "DBEN"]);
    const [failure] = await world.failures();
    expect(failure!.detail).toContain("CFINANCE: not_in_channel. Invite the app");

    slack.intercept = undefined;
    await world.gateway.retry(failure!.id, { by: OLGA });
    await world.pass("PT1S");
    expect(placesOf(slack.cards)).toEqual(["DANA", "DBEN", "CFINANCE"]);
  });

  test("someone who is not in Slack is reported once", async () => {
    const world = await openSlackWorld();
    await world.post({ policy: { users: ["zed@example.com", ANA], remindEvery: "PT1H" } });
    await world.pass("PT1H");
    expect(placesOf(world.slack.cards)).toEqual(["DANA"]);
    expect(await world.failures()).toMatchObject([
      { detail: expect.stringContaining("@zed@example.com: users_not_found") },
    ]);
  });

  test.each([
    [{ token: "xoxb-old" }, {}, "Check `token`"],
    [{}, { publicUrl: undefined }, "`publicUrl`"],
  ])("a wrong set-up says what to fix", async (own, options, advice) => {
    const world = await openSlackWorld(own, options);
    await world.post();
    expect((await world.failures())[0]!.detail).toContain(advice);
  });

  test("state of the first format is read, and a later one is refused", async () => {
    const { gateway, clock, slack, ...world } = await openSlackWorld();
    const { id, card } = await world.post();
    await world.answer(id, { action: "approve" });
    const question = await world.read(id);
    const notification = {
      id: "n",
      question,
      to: question.asked,
      by: null,
      note: null,
      attempt: 1,
    };
    const signal = new AbortController().signal;
    const cards = [{ place: `@${ANA}`, channel: "DANA", ts: card.ts, version: 1, told: null }];
    const notify = (v: number) =>
      gateway.channels[0]!.notify(
        { ...notification, kind: "closed", people: [ANA] },
        { state: { v, cards }, saveState: async () => {}, links: gateway.links, clock, signal },
      );
    await expect(notify(2)).rejects.toThrow("newer release");
    await notify(1);
    expect(slack.cards.map(buttonsOf)).toEqual([[]]);
  });
});

test("the manifest asks for the scopes of the methods called, and no others", async () => {
  const world = await openSlackWorld();
  const { card } = await world.post();
  await world.press(card, "Approve", "UEVE");
  await world.submit(await world.openModal(card, "Reject…"));
  const called = new Set(world.slack.calls);
  expect(called).toEqual(new Set(Object.keys(SCOPES)));
  const needed = new Set([...called].flatMap((method) => SCOPES[method]!));
  expect(new Set(manifest.oauth_config.scopes.bot)).toEqual(needed);
  expect(manifest.settings.interactivity.request_url).toMatch(/\/channels\/slack$/);
});

test("bad options are all named", () => {
  const users = { [ANA]: "U1", [BEN]: "U1" };
  expect(
    () => new SlackChannel({ token: "", signingSecret: "", channels: { a: "#a" }, users }),
  ).toThrow(/token: [^]*signingSecret: [^]*channels\.a: [^]*users: /);
});
