import type { Reply } from "@agent-wait/core";
import { timestamp } from "@agent-wait/core/kit";
import type { Audience, AuditEntry, Happening, Question } from "@agent-wait/core/gateway";
import type { NotificationKind } from "../channels/channel.ts";
import { GatewayError } from "../errors.ts";
import { hear, introduce, type Announcement } from "./announcements.ts";
import { replyOf } from "./closing.ts";
import { passTime } from "./deadlines.ts";
import { track, type DeliveryCommand } from "./delivery.ts";
import { addressOf, type Directory } from "./directory.ts";
import { act, type PersonCommand } from "./people.ts";
import { begin, type Cause, type Step } from "./step.ts";

export type Command = Announcement | PersonCommand | DeliveryCommand | { readonly type: "tick" };

/** Something to tell every channel. */
export interface Notice {
  readonly kind: NotificationKind;
  /** Those newly asked; `null` means everyone asked so far. */
  readonly to: Audience | null;
  readonly by: string | null;
  readonly note: string | null;
}

/** What a command comes to. With no `events`, nothing changed and there is nothing to store. */
export interface Decision {
  readonly question: Question;
  readonly events: readonly AuditEntry[];
  readonly notices: readonly Notice[];
  /** A message for the agent's queue. */
  readonly reply: { readonly id: string; readonly body: Reply } | null;
  readonly refusal: GatewayError | undefined;
}

const NOTICES: Partial<Record<Happening["type"], NotificationKind>> = {
  asked: "asked",
  escalated: "escalated",
  forwarded: "forwarded",
  reminded: "reminded",
  voted: "voted",
  answered: "closed",
  expired: "closed",
  cancelled: "closed",
  withdrawn: "closed",
  voided: "reopened",
};

/**
 * The whole life of a question, as a pure function. `before` is `null` for a question that the
 * gateway has not heard of.
 *
 * @throws `not_found` for any command but an announcement on such a question.
 */
export function decide(
  before: Question | null,
  command: Command,
  { now, directory }: { readonly now: number; readonly directory: Directory },
): Decision {
  const at = timestamp(now);
  const { question: changed, happened, refusal } = apply(before, command, at, directory);
  const question = happened.length > 0 ? { ...changed, version: changed.version + 1 } : changed;

  const { id, agent, envelope, delivery } = question;
  const about = { question: id, thread_id: envelope.thread_id, question_id: envelope.question_id };
  const events = happened.map(({ cause, ...happening }): AuditEntry => ({
    ...happening,
    at,
    ...signatureOf(cause, directory),
    ...about,
    agent,
  }));
  // Nobody was told of a question whose first news is that it is over.
  const notices = envelope.type === "wait.created" ? events.flatMap(noticesOf) : [];
  const sends = delivery && delivery.message_id !== before?.delivery?.message_id;
  const reply = sends ? { id: delivery.message_id, body: replyOf(question) } : null;
  return { question, events, notices, reply, refusal };
}

export function noSuchQuestion(): GatewayError {
  const message = "There is no such question. Check the ids, and that its agent announces here.";
  return new GatewayError("not_found", message);
}

function apply(before: Question | null, command: Command, now: string, directory: Directory): Step {
  if (!before) {
    if (command.type === "announce") return introduce(command, now, directory);
    throw noSuchQuestion();
  }
  const step = begin(before);
  switch (command.type) {
    case "announce":
      return hear(step, command, now);
    case "tick":
      return passTime(step, now);
    case "answer":
    case "cancel":
    case "forward":
    case "remind":
      // Deadlines come first, so what a person may do never depends on how soon they were swept.
      return act(passTime(step, now), command, now, directory);
    default:
      return track(step, command, now);
  }
}

function signatureOf(
  cause: Cause,
  directory: Directory,
): Pick<AuditEntry, "by" | "operator" | "via"> {
  if (typeof cause === "string") return { by: null, operator: false, via: cause };
  return {
    by: addressOf(cause.by),
    operator: directory.isOperator(cause),
    via: cause.via ?? "api",
  };
}

function noticesOf(event: AuditEntry): Notice[] {
  const kind = NOTICES[event.type];
  if (!kind) return [];
  const to = "to" in event ? event.to : null;
  return [{ kind, to, by: event.by, note: "note" in event ? event.note : null }];
}
