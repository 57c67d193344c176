import { parseOrThrow } from "@agent-wait/core/kit";
import type { ChannelContext } from "@agent-wait/gateway";
import { z } from "zod";

// An operator may retry a failed notification after later ones went out, so the latest is not enough.
const REMEMBERED = 20;

const stored = z.object({
  v: z.literal(1),
  notifications: z.array(z.object({ id: z.string(), mailed: z.array(z.string()) })),
});

/** Who has had one notification, kept in the question's channel state. */
export interface MailLog {
  has(person: string): boolean;
  add(person: string): Promise<void>;
}

export function openMailLog(id: string, context: ChannelContext): MailLog {
  const { notifications } = parseOrThrow(
    stored,
    context.state ?? { v: 1, notifications: [] },
    "unsupported_format",
    "This channel's saved state is from a newer release, or from another channel of this name.",
  );
  const others = notifications.filter((each) => each.id !== id).slice(1 - REMEMBERED);
  const mailed = new Set(notifications.find((each) => each.id === id)?.mailed);
  return {
    has: (person) => mailed.has(person),
    add(person) {
      mailed.add(person);
      return context.saveState({ v: 1, notifications: [...others, { id, mailed: [...mailed] }] });
    },
  };
}
