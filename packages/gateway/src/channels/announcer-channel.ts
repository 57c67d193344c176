import type { AnnounceAdapter, Envelope } from "@agent-wait/core";
import { ulid } from "ulid";
import { outcomeOf } from "../lifecycle/closing.ts";
import type { Channel, Notification } from "./channel.ts";

/** A channel as it is; an announcer as a channel, which gives it the outbox's retries. */
export function toChannel(channel: Channel | AnnounceAdapter): Channel {
  if ("notify" in channel) return channel;
  return {
    name: channel.name,
    // The wire has two transitions, and its consumers drop a repeated `created`.
    kinds: ["asked", "closed"],
    outdated: true,
    async notify(notification) {
      const transition = notification.kind === "closed" ? "resumed" : "created";
      // Closed stays closed on the wire, so an answer that has since been voided is not announced.
      const voided = transition === "resumed" && notification.question.status === "open";
      if (voided || !channel.supports(transition)) return;
      const [failure] = (await channel.announce(envelopeOf(notification), transition)) ?? [];
      if (failure) throw failure.error;
    },
  };
}

function envelopeOf({ kind, question }: Notification): Envelope {
  const envelope = { ...question.envelope, event_id: ulid() };
  if (kind !== "closed") return envelope;
  return {
    ...envelope,
    type: "wait.resumed",
    dedupe_key: `wait.resumed:${envelope.question_id}`,
    applied: question.applied ?? outcomeOf(question),
  };
}
