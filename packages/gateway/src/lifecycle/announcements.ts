import type { Envelope, Resolution } from "@agent-wait/core";
import { digest } from "@agent-wait/core/kit";
import type { Question } from "@agent-wait/core/gateway";
import { GatewayError } from "../errors.ts";
import { outcomeOf } from "./closing.ts";
import { deadlinesOf, nextReminder } from "./deadlines.ts";
import { confirm } from "./delivery.ts";
import { audienceOf, isNobody, type Directory } from "./directory.ts";
import { idOf } from "./identity.ts";
import { begin, record, type Step } from "./step.ts";

/** An agent's `wait.created` or `wait.resumed`. */
export interface Announcement {
  readonly type: "announce";
  readonly envelope: Envelope;
  readonly agent: string | null;
  /** Whether this agent's replies are pushed, so that no worker will report on them. */
  readonly pushed: boolean;
}

/** The first news of a question. A `resumed` that outran its `created` is kept as withdrawn. */
export function introduce(announcement: Announcement, now: string, directory: Directory): Step {
  const { envelope, agent } = announcement;
  const routed = audienceOf(envelope.features.routing?.primary ?? {});
  const asked = isNobody(routed) ? directory.defaultRouting : routed;
  const step = begin({
    id: idOf(envelope),
    version: 0,
    status: "open",
    envelope,
    agent,
    created_at: now,
    asked,
    quorum: envelope.features.quorum?.count ?? 1,
    votes: [],
    ...deadlinesOf(envelope, now),
    escalated: false,
    overdue: false,
    reminds_at: nextReminder(envelope, now),
    closed_at: null,
    closed_by: null,
    answer: null,
    cancelled: null,
    valid_until: null,
    delivery: null,
    applied: null,
    voided: null,
  });
  return envelope.type === "wait.created"
    ? record(step, "agent", { type: "asked", to: asked })
    : withdraw(step, envelope.applied, now);
}

/** Later news of a question. A repeated `created` changes nothing, whether it is open or closed. */
export function hear(step: Step, { envelope, agent, pushed }: Announcement, now: string): Step {
  const { question } = step;
  if (agent !== null && agent !== question.agent) {
    const message = "Another agent registered this question. Use thread ids of your own.";
    return { ...step, refusal: new GatewayError("forbidden", message) };
  }
  if (envelope.type === "wait.created") return step;

  const { applied } = envelope;
  if (question.status === "open") return withdraw(step, applied, now);
  if (applied && isNews(question, applied)) {
    return confirm(record(step, "agent", { type: "diverged", applied }, { applied }), now);
  }
  // The worker is about to complete this very reply, and one commit then records both. Should it
  // die first, the redelivery is stale, and its `resumed` has no `applied` and is recorded here.
  if (applied && !pushed && question.delivery?.status === "queued") return step;
  return confirm(step, now);
}

function withdraw(step: Step, applied: Resolution | null, now: string): Step {
  const changes = { status: "withdrawn", closed_at: now, reminds_at: null, applied } as const;
  return record(step, "agent", { type: "withdrawn", applied }, changes);
}

function isNews(question: Question, applied: Resolution): boolean {
  const effect = ({ cancelled, answer }: Resolution): string => digest(!cancelled, answer ?? null);
  const known = [outcomeOf(question), question.applied];
  return !known.some((resolution) => resolution && effect(resolution) === effect(applied));
}
