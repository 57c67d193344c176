import type { Issue } from "@agent-wait/core";
import { parseOrThrow } from "@agent-wait/core/kit";
import {
  ballotsOf,
  DeliveryError,
  visibleText,
  type ChannelContext,
  type Notification,
} from "@agent-wait/gateway";
import { z } from "zod";
import { cardOf, remarkOf } from "./blocks/card.ts";
import type { Members } from "./members.ts";
import type { Settings } from "./options.ts";
import { connect, explain, refusalOf, translated } from "./web-api.ts";

// An unfurl would fetch an agent's URL and show whatever it serves, as if it were part of the card.
const LITERAL = { parse: "none", link_names: false } as const;
const QUIET = { ...LITERAL, mrkdwn: false, unfurl_links: false, unfurl_media: false } as const;

const stored = z.object({
  v: z.literal(1),
  cards: z.array(
    z.object({
      /** A channel's id, or `@` and a person's address. */
      place: z.string(),
      channel: z.string(),
      ts: z.string(),
      /** The version of the question that it shows. */
      version: z.number(),
      /** The last notification that its readers were told of. */
      told: z.string().nullable(),
    }),
  ),
});

/**
 * Brings Slack into line with a question: a card in each place, each card current, and a line in its
 * thread if there is news. Slack has no idempotency key, so every step is saved as it is taken.
 */
export async function notify(
  notification: Notification,
  context: ChannelContext,
  { settings, members }: { readonly settings: Settings; readonly members: Members },
): Promise<void> {
  const { id, kind, question } = notification;
  const { version } = question;
  const url = context.links.question(question.id);
  if (!url) {
    const message = "A card needs a link to the inbox. Give the gateway a `publicUrl`.";
    throw new DeliveryError(message, { retryable: false });
  }
  const { cards } = parseOrThrow(
    stored,
    context.state ?? { v: 1, cards: [] },
    "unsupported_format",
    "This channel's saved state is from a newer release, or from another channel of this name.",
  );
  const save = (): Promise<void> => context.saveState({ v: 1, cards });
  const slack = connect(settings, context.signal);
  const now = context.clock.now();
  const message = cardOf(question, url, now);
  const news = newsOf(notification);
  const addressed = placesOf(notification, settings, members, now);

  async function post(place: string): Promise<(typeof cards)[number]> {
    const to = place.startsWith("@") ? await members.idOf(slack, place.slice(1)) : place;
    // A direct message is posted to a member, and can be updated only by the channel in the reply.
    const { channel = to, ts = "" } = await slack.chat.postMessage({
      channel: to,
      ...message,
      ...QUIET,
    });
    // A new card is news enough, but for a forward's note.
    const card = { place, channel, ts, version, told: kind === "forwarded" ? null : id };
    cards.push(card);
    await save();
    return card;
  }

  async function attend(place: string): Promise<void> {
    const card = cards.find((each) => each.place === place) ?? (await post(place));
    const { channel, ts } = card;
    if (card.version !== version) {
      try {
        await slack.chat.update({ channel, ts, ...message, ...LITERAL });
      } catch (error) {
        if (refusalOf(error) !== "message_not_found") throw error;
        // Someone deleted the card. Those who are being asked get another.
        cards.splice(cards.indexOf(card), 1);
        await save();
        return addressed.has(place) ? attend(place) : undefined;
      }
      card.version = version;
      await save();
    }
    if (news && addressed.has(place) && card.told !== id) {
      await slack.chat.postMessage({ channel, thread_ts: ts, ...remarkOf(news), ...QUIET });
      card.told = id;
      await save();
    }
  }

  const issues: Issue[] = [];
  let retryable = false;
  for (const place of new Set([...addressed, ...cards.map((card) => card.place)])) {
    try {
      await attend(place);
    } catch (error) {
      const refusal = refusalOf(error);
      if (!refusal) throw translated(error);
      // That someone is not in Slack is reported when they are first asked, and only then.
      if (refusal === "users_not_found" && (kind === "reminded" || kind === "reopened")) continue;
      // One place that refuses must not keep the question from those after it.
      const explained = explain(refusal);
      issues.push({ path: [place], message: explained.message });
      retryable ||= explained.retryable;
    }
  }
  if (issues.length > 0) {
    const reasons = [...new Set(issues.map((issue) => issue.message))].join("; ");
    throw new DeliveryError(`Slack refused: ${reasons}.`, { issues, retryable });
  }
}

/** Where a notification asks for an answer. */
function placesOf(
  { kind, question, to, people }: Notification,
  { channels, directMessages }: Settings,
  members: Members,
  now: number,
): Set<string> {
  if (kind === "voted" || kind === "closed") return new Set();
  const rooms = to.channels.flatMap((name) => channels.get(name) ?? []);
  // A group with no Slack channel would otherwise hear nothing.
  const asked = rooms.length < to.channels.length ? people : to.users;
  const done = kind === "reminded" ? ballotsOf(question, now).flatMap(({ voters }) => voters) : [];
  const direct = asked.filter(
    (who) => directMessages && members.mayKnow(who) && !done.includes(who),
  );
  return new Set([...rooms, ...direct.map((person) => `@${person}`)]);
}

function newsOf({ kind, by, note }: Notification): string | null {
  switch (kind) {
    case "reminded":
      return "Reminder: this is still waiting for an answer.";
    case "escalated":
      return "There was no decision in time, so this has been escalated to you.";
    case "forwarded":
      return visibleText(`${by ?? "Someone"} forwarded this to you${note ? `: ${note}` : "."}`);
    case "reopened":
      return "The agent could not use the last answer, so it is asking again.";
    default:
      return null;
  }
}
