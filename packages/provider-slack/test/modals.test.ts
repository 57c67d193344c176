import { Content, type TypedContent } from "@agent-wait/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { SAMPLES } from "../../gateway/test/inbox/samples.ts";
import { ANA, BEN, type Call } from "../../gateway/test/inbox/world.ts";
import { buttonsOf, inputsOf, labelsOf, wordsOf } from "./block-kit.ts";
import { openSlackWorld, type Typed } from "./support.ts";

const asking = (content: TypedContent): Call => ({ args: {}, policy: { content: () => content } });
const names = (count: number) => Array.from({ length: count }, (_, index) => `No. ${index}`);
const PHRASE = "To approve, type “close February”";
const SUPPLIER = { "Payment days": "30", "Starts on": "2030-04-01", Preferred: "No" };

describe("the content types", () => {
  const cases: [keyof typeof SAMPLES, string, Typed | null, object][] = [
    ["approval", "Approve", null, { decision: "approve" }],
    ["tool_call", "Edit…", { Amount: "99.5" }, { action: "approve", args: { amount: 99.5 } }],
    [
      "type_to_confirm",
      "Approve…",
      { [PHRASE]: "close February" },
      { decision: "approve", typed: "close February" },
    ],
    [
      "batch_approval",
      "Answer…",
      { "Flight to Lisbon, €612.00": "Approve", "Team dinner, €760.40": "Reject" },
      { decisions: { e1: "approve", e2: "reject" } },
    ],
    ["choice", "Answer…", { "Choose one": "People" }, { selected: "ppl" }],
    [
      "multi_choice",
      "Answer…",
      { "Choose 1 to 2": ["Tessel Labs", "Alder & Finch"] },
      { selected: ["Alder & Finch", "Tessel Labs"] },
    ],
    ["text", "Answer…", { "Your answer": "Rent & <rates>" }, { text: "Rent & <rates>" }],
    [
      "edit_draft",
      "Answer…",
      { Draft: "Dear Ana,\n\nPay." },
      { edited_content: "Dear Ana,\n\nPay." },
    ],
    [
      "form",
      "Answer…",
      { ...SUPPLIER, Contacts: "a\nb" },
      {
        legal_name: "Kestrel Print Ltd",
        payment_days: 30,
        currency: "GBP",
        starts_on: "2030-04-01",
        preferred: false,
        contacts: ["a", "b"],
      },
    ],
  ];

  test.each(cases)("%s is answered in Slack", async (type, label, typed, answer) => {
    const world = await openSlackWorld();
    const { card } = await world.post(SAMPLES[type]);
    if (typed) expect(await world.submit(await world.openModal(card, label), typed)).toBeNull();
    else await world.press(card, label);
    await world.resume();
    expect(world.ran.map((run) => run.answer)).toEqual([answer]);
    expect(buttonsOf(card)).toEqual([]);
  });

  const prompt = "Which?";
  test.each([
    ["a ranking", SAMPLES.ranking],
    ["101 options", asking(Content.choice({ prompt, options: names(101) }))],
    [
      "an option too long to read",
      asking(Content.choice({ prompt, options: ["a", "b".repeat(76)] })),
    ],
    ["a batch of 99", asking(Content.batchApproval({ prompt, items: names(99) }))],
    ["a long draft", asking(Content.editDraft({ prompt, draft: "d".repeat(3001) }))],
    ["a draft with hidden characters", asking(Content.editDraft({ prompt, draft: "a\u202eb" }))],
  ])("%s links to the inbox", async (_, call) => {
    const world = await openSlackWorld();
    const { id, card } = await world.post(call);
    expect(labelsOf(card)).toEqual(["Answer in the inbox"]);
    expect(buttonsOf(card)[0]!.url).toBe(world.gateway.links.question(id));
  });

  test.each([
    [Content.choice({ prompt, options: names(100) }), "Choose one", "No. 99"],
    [
      Content.multiChoice({ prompt, options: names(11) }),
      "Choose any that apply",
      ["No. 2", "No. 10"],
    ],
    [Content.multiChoice({ prompt, options: names(2) }), "Choose any that apply", []],
  ])("a long list is a menu, and a pick of none is allowed", async (content, label, selected) => {
    const world = await openSlackWorld();
    const { id, card } = await world.post(asking(content));
    await world.submit(await world.openModal(card, "Answer…"), { [label]: selected });
    expect((await world.read(id)).answer).toEqual({ selected });
  });

  test("a bare interrupt takes text or JSON", async () => {
    const { gateway, slack, ...world } = await openSlackWorld();
    const { envelope } = await world.read((await world.post()).id);
    const { question } = await gateway.register({
      ...envelope,
      question_id: "bare",
      reply_with: { ...envelope.reply_with, question_id: "bare" },
      question: "How many?",
      allowed_actions: ["resume"],
      answer_schema: null,
    });
    await gateway.runDue();
    const view = await world.openModal(slack.cards[1]!, "Answer…");
    await world.submit(view, { "Your answer": "[3]", "Send it as": "JSON" });
    expect((await world.read(question.id)).answer).toEqual([3]);
  });
});

describe("an edit", () => {
  test("shows the question, and sends only what changed, in its own type", async () => {
    const world = await openSlackWorld();
    const { card } = await world.post(SAMPLES.refund);
    const view = await world.openModal(card, "Edit…");
    expect(wordsOf(view)).toContain("*Customer*\nMarta Keller");
    expect(inputsOf(view).map(({ label }) => wordsOf(label))).toEqual([
      "Amount",
      "Notify customer",
    ]);
    await world.submit(view, { "Notify customer": "No" });
    await world.resume();
    expect(world.ran).toEqual([
      {
        args: { ...SAMPLES.refund.args, notify_customer: false },
        answer: { action: "approve", args: { notify_customer: false } },
      },
    ]);
    expect(wordsOf(card.blocks)).toContain(
      `Approved with changes by ${ANA}\n*Notify customer*\nYes → No`,
    );
  });

  test("that touches nothing is a plain approval", async () => {
    const world = await openSlackWorld();
    const args = {
      rate: 1.125,
      memo: "a & b\r\nc",
      tags: ["y", "x"],
      extra: [{ n: 1 }],
      due: null,
    };
    const schema = z.object({
      rate: z.number(),
      memo: z.string(),
      tags: z.array(z.enum(["x", "y"])),
      extra: z.array(z.object({ n: z.number() })),
      due: z.iso.date().nullable(),
    });
    const { id, card } = await world.post({
      args,
      schema,
      policy: { editable: Object.keys(args) },
    });
    await world.submit(await world.openModal(card, "Edit…"), { Tags: ["y", "x"] });
    expect((await world.read(id)).answer).toEqual({ action: "approve" });
  });
});

test.each<[keyof typeof SAMPLES, string, Typed, Record<string, string>]>([
  ["refund", "Edit…", { Amount: "5000" }, { Amount: "Enter 1000 or less" }],
  ["refund", "Edit…", { Amount: "1,000" }, { Amount: expect.stringContaining("Use only digits") }],
  [
    "form",
    "Answer…",
    { ...SUPPLIER, "Payment days": "1.5" },
    { "Payment days": "Enter a whole number" },
  ],
  [
    "type_to_confirm",
    "Approve…",
    { [PHRASE]: "close" },
    { [PHRASE]: expect.stringContaining("exactly") },
  ],
  [
    "multi_choice",
    "Answer…",
    { "Choose 1 to 2": ["Alder & Finch", "Corvo Media", "Tessel Labs"] },
    { "Choose 1 to 2": "Give at most 2" },
  ],
])(
  "a mistake in %s is shown beside its field, and spends nothing",
  async (type, label, typed, errors) => {
    const world = await openSlackWorld();
    const { id, card } = await world.post(SAMPLES[type]);
    expect(await world.submit(await world.openModal(card, label), typed)).toEqual(errors);
    expect((await world.read(id)).status).toBe("open");
  },
);

test.each([
  ["Reject…", { Reason: "Not covered" }, { action: "reject", reason: "Not covered" }],
  ["Ask for receipt and try again…", {}, { action: "ask_for_receipt_and_try_again" }],
])("%s takes an optional reason, and runs no body", async (label, typed, answer) => {
  const world = await openSlackWorld();
  const allowedActions = ["approve", "reject", "ask_for_receipt_and_try_again"];
  const { id, card } = await world.post({ policy: { allowedActions } });
  await world.submit(await world.openModal(card, label), typed);
  await world.resume();
  expect((await world.read(id)).answer).toEqual(answer);
  expect(world.ran).toEqual([]);
});

test("a modal on a question that someone else just closed says so", async () => {
  const world = await openSlackWorld();
  const { id, card } = await world.post({ policy: { users: [ANA, BEN], editable: ["amount"] } });
  const view = await world.openModal(card, "Edit…");
  await world.answer(id, { action: "reject" }, BEN);
  expect(await world.submit(view, { Amount: "1" })).toContain(
    `already closed. Rejected by ${BEN}.`,
  );
  expect((await world.read(id)).answer).toEqual({ action: "reject" });
});
