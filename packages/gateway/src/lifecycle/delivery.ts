import type { Issue } from "@agent-wait/core";
import type { Actor, OutcomeDelivery, Question } from "@agent-wait/core/gateway";
import { GatewayError } from "../errors.ts";
import { freshDelivery } from "./closing.ts";
import { nextReminder } from "./deadlines.ts";
import { record, type Step } from "./step.ts";

/** What became of the reply `messageId`. */
export type DeliveryCommand = { readonly messageId: string } & (
  | { readonly type: "ran" | "stale" | "pushed" }
  | { readonly type: "refused"; readonly detail: string; readonly issues: readonly Issue[] }
  | { readonly type: "failed"; readonly reason: string; readonly detail: string }
  /** `revive` is for a failed reply that is still in the queue, and `resend` for one that has left it. */
  | { readonly type: "revive" | "resend"; readonly actor: Actor }
);

const UNKNOWN_THREAD =
  "The agent does not know this thread, so the outcome reached no run. " +
  "Check that its workers use the storage that the run was parked in, then retry.";

export function track(step: Step, command: DeliveryCommand, now: string): Step {
  const { question } = step;
  const { delivery } = question;
  const current = delivery?.message_id === command.messageId;
  const stuck = current && (delivery.status === "unconfirmed" || delivery.status === "failed");
  if (command.type === "resend" && !stuck) {
    return { ...step, refusal: noSuchFailure() };
  }
  if (!current) return step;

  // A run that has resumed has its outcome, whatever goes wrong with the message afterwards.
  const confirmed = delivery.status === "confirmed";
  const becomes = (status: OutcomeDelivery["status"], detail: string | null = null) =>
    confirmed ? {} : { delivery: { ...delivery, status, detail, at: now } };
  const fail = (reason: string, detail: string): Step =>
    record(step, "gateway", { type: "delivery_failed", reason, detail }, becomes("failed", detail));

  switch (command.type) {
    case "ran":
      return confirm(step, now);
    case "stale":
      // An agent that knows the thread announces `resumed` before it completes a stale reply.
      return confirmed ? step : fail("stale", UNKNOWN_THREAD);
    case "pushed":
      return record(step, "gateway", { type: "pushed" }, becomes("unconfirmed"));
    case "refused":
      return confirmed || question.cancelled
        ? fail("invalid", command.detail)
        : reopen(step, command.issues, now);
    case "failed":
      return fail(command.reason, command.detail);
    case "revive":
      return record(step, command.actor, { type: "retried" }, becomes("queued"));
    case "resend":
      return record(
        step,
        command.actor,
        { type: "retried" },
        { delivery: freshDelivery(question, now) },
      );
  }
}

/** Records that the run has resumed, unless that is known. */
export function confirm(step: Step, now: string): Step {
  const { delivery } = step.question;
  if (!delivery || delivery.status === "confirmed") return step;
  const confirmed: OutcomeDelivery = { ...delivery, status: "confirmed", detail: null, at: now };
  return record(step, "agent", { type: "resumed" }, { delivery: confirmed });
}

export function noSuchFailure(): GatewayError {
  const message =
    "No failed or unconfirmed delivery has this id. It may have been retried already.";
  return new GatewayError("not_found", message);
}

function reopen(step: Step, issues: readonly Issue[], now: string): Step {
  const { status, answer, closed_by, overdue, envelope } = step.question;
  const changes: Partial<Question> = {
    status: "open",
    votes: [],
    // A default that the agent refused would be refused again, so only a person can close it now.
    overdue: overdue || status === "expired",
    reminds_at: nextReminder(envelope, now),
    closed_at: null,
    closed_by: null,
    answer: null,
    valid_until: null,
    delivery: null,
    voided: { answer, by: closed_by, issues },
  };
  return record(step, "agent", { type: "voided", answer, issues }, changes);
}
