import type { Envelope, Json } from "@agent-wait/core";
import type { Audience, Question } from "@agent-wait/core/gateway";
import { closing } from "./closing.ts";
import { audienceOf, isNobody } from "./directory.ts";
import { record, type Step } from "./step.ts";
import { after, earliest } from "./time.ts";

type Deadlines = Pick<Question, "escalates_at" | "expires_at">;

/** Python's envelopes may give a `ttl` and leave the instants to whoever enforces it. */
export function deadlinesOf(envelope: Envelope, now: string): Deadlines {
  const { ttl } = envelope.features;
  const given = envelope.expires_at && after(envelope.expires_at, 0);
  const expiry = given ?? (ttl ? after(envelope.asked_at ?? now, ttl.seconds) : null);
  if (isNobody(secondaryOf(envelope))) return { escalates_at: null, expires_at: expiry };
  if (envelope.escalates_at) {
    return { escalates_at: after(envelope.escalates_at, 0), expires_at: given };
  }
  return expiry && ttl?.on_expiry === "forward-to-secondary"
    ? { escalates_at: expiry, expires_at: after(expiry, ttl.seconds) }
    : { escalates_at: null, expires_at: expiry };
}

export function nextReminder({ features }: Envelope, now: string): string | null {
  return features.reminders ? after(now, Math.max(1, features.reminders.every_seconds)) : null;
}

/** When time alone next changes this question. */
export function dueAt(question: Question): string | null {
  if (question.status !== "open") return null;
  return earliest(
    question.escalated ? null : question.escalates_at,
    question.overdue ? null : question.expires_at,
    question.reminds_at,
  );
}

/** Applies every deadline up to `now`. However many were missed, nobody is told the same twice. */
export function passTime(from: Step, now: string): Step {
  const { status, envelope, asked, escalated, overdue, ...times } = from.question;
  if (status !== "open") return from;
  const passed = (time: string | null): boolean => time !== null && time <= now;
  const expires = !overdue && passed(times.expires_at);

  const answer = defaultOf(envelope);
  if (expires && answer !== null) {
    const changes = { ...closing(from.question, now), status: "expired", answer } as const;
    return record(from, "gateway", { type: "expired", answer }, changes);
  }

  let step = from;
  if (!escalated && passed(times.escalates_at)) {
    const to = secondaryOf(envelope);
    const changes = { escalated: true, asked: audienceOf(asked, to) };
    step = record(step, "gateway", { type: "escalated", to }, changes);
  }
  if (expires) step = record(step, "gateway", { type: "overdue" }, { overdue: true });
  if (passed(times.reminds_at)) {
    const reminds_at = nextReminder(envelope, now);
    step = record(step, "gateway", { type: "reminded" }, { reminds_at });
  }
  return step;
}

function defaultOf(envelope: Envelope): Json {
  return envelope.default ?? envelope.features.ttl?.default_response ?? null;
}

function secondaryOf({ features }: Envelope): Audience {
  return audienceOf(features.routing?.secondary ?? {});
}
