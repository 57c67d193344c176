import { createHmac } from "node:crypto";
import { expect } from "vitest";
import { openWorld } from "../../gateway/test/inbox/client.ts";
import { ANA, BEN, type Call, type WorldOptions } from "../../gateway/test/inbox/world.ts";
import { SlackChannel, type SlackChannelOptions } from "../src/index.ts";
import { buttonsOf, inputsOf, modal, wordsOf, type Input, type Modal } from "./block-kit.ts";
import { startSlack, TOKEN, type Posted } from "./emulator.ts";

export const SECRET = "signing-secret";
export const CFO = "cfo@example.com";

/** By an input's label: text, or the labels of the options to pick. */
export type Typed = Record<string, string | string[]>;

export const formOf = (payload: object) =>
  new URLSearchParams({ payload: JSON.stringify(payload) }).toString();

/** A gateway whose one channel is the emulator, and a person's hands on its cards. */
export async function openSlackWorld(
  own: Partial<SlackChannelOptions> = {},
  options: WorldOptions = {},
) {
  const slack = await startSlack();
  const channel = new SlackChannel({
    token: TOKEN,
    signingSecret: SECRET,
    apiUrl: slack.url,
    channels: { finance: "CFINANCE" },
    ...own,
  });
  const groups = { finance: [ANA, BEN], board: [CFO] };
  const world = await openWorld({ channels: [channel], groups, ...options });
  const { gateway, clock } = world;

  function sign(body: string, { secret = SECRET, age = 0 } = {}) {
    const timestamp = String(Math.floor(clock.now() / 1000) - age);
    const hex = createHmac("sha256", secret).update(`v0:${timestamp}:${body}`).digest("hex");
    return { "x-slack-request-timestamp": timestamp, "x-slack-signature": `v0=${hex}` };
  }

  const send = (body: string, headers: Record<string, string> = sign(body)) =>
    gateway.fetch(
      new Request(`${gateway.publicUrl}/channels/slack`, { method: "POST", body, headers }),
    );

  function clickOf(card: Posted, label: string, user = "UANA") {
    const button = buttonsOf(card).find((each) => wordsOf(each) === label);
    expect(button, `a button "${label}"`).toBeDefined();
    return formOf({
      type: "block_actions",
      user: { id: user },
      channel: { id: card.channel },
      trigger_id: slack.trigger(),
      actions: [button],
    });
  }

  async function press(card: Posted, label: string, user?: string) {
    expect((await send(clickOf(card, label, user))).status).toBe(200);
    await gateway.runDue();
  }

  return {
    ...world,
    slack,
    sign,
    send,
    clickOf,
    press,
    /** Asks, and resolves to the question's id and its first card. */
    async post(call?: Call) {
      const before = slack.cards.length;
      const id = await world.ask(call);
      await gateway.runDue();
      return { id, card: slack.cards[before]! };
    },
    async openModal(card: Posted, label: string, user?: string) {
      const before = slack.modals.length;
      await press(card, label, user);
      return slack.modals[before]!;
    },
    /** Resolves to the errors by label, to the words of a notice, or to `null` if the modal closed. */
    async submit(view: Modal, typed: Typed = {}) {
      const inputs = inputsOf(view);
      const labelOf = (id: string) => wordsOf(inputs.find((each) => each.block_id === id)!.label);
      expect(inputs.map(({ label }) => wordsOf(label))).toEqual(
        expect.arrayContaining(Object.keys(typed)),
      );
      const values = Object.fromEntries(
        inputs.map((input) => [
          input.block_id,
          { [input.element.action_id]: stateOf(input, typed[wordsOf(input.label)]) },
        ]),
      );
      const response = await send(
        formOf({ type: "view_submission", view: { ...view, state: { values } } }),
      );
      expect(response.status).toBe(200);
      const body = await response.text();
      await gateway.runDue();
      if (!body) return null;
      const reply = JSON.parse(body) as { response_action: string; errors: object; view: object };
      if (reply.response_action === "push") return wordsOf(modal.parse(reply.view));
      expect(reply.response_action).toBe("errors");
      return Object.fromEntries(
        Object.entries(reply.errors).map(([id, said]) => [labelOf(id), said]),
      );
    },
    failures: async () => (await gateway.listFailures()).items,
  };
}

function stateOf({ element, optional, label }: Input, typed: Typed[string] | undefined) {
  const held = heldBy(element, typed);
  const empty = [Object.values(held)[0] ?? []].flat().length === 0;
  expect(empty && !optional, `Slack would not send "${wordsOf(label)}" empty`).toBe(false);
  return { type: element.type, ...held };
}

function heldBy(
  element: Input["element"],
  typed: Typed[string] | undefined,
): Record<string, unknown> {
  if (element.type === "plain_text_input")
    return { value: (typed ?? element.initial_value) || null };
  if (element.type === "datepicker")
    return { selected_date: typed ?? element.initial_date ?? null };
  const picked =
    typed &&
    [typed].flat().map((label) => element.options.find(({ text }) => wordsOf(text) === label)!);
  return element.type === "checkboxes" || element.type === "multi_static_select"
    ? { selected_options: picked ?? element.initial_options ?? [] }
    : { selected_option: picked?.[0] ?? element.initial_option ?? null };
}
