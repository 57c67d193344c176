import type { AuditEvent, Question } from "@agent-wait/core/gateway";
import { GatewayError } from "../errors.ts";
import type { Caller } from "./authenticate.ts";

/** The agent that a request acts for: the token's own, or else whichever one an operator names. */
export function agentFor<Named extends string | null | undefined>(
  { agent }: Caller,
  named: Named,
): Named | string {
  if (agent === undefined) return named;
  if (named === undefined || named === agent) return agent;
  const message = `This token acts only for the agent ${JSON.stringify(agent)}. Use that \`name\`.`;
  throw new GatewayError("forbidden", message);
}

// Why a delivery failed may quote the run's own error, which is not for the people who answer.

export function shownTo({ role }: Caller, question: Question): Question {
  if (role !== "person" || !question.delivery) return question;
  return { ...question, delivery: { ...question.delivery, detail: null } };
}

export function eventShownTo({ role }: Caller, event: AuditEvent): AuditEvent {
  return role === "person" && event.type === "delivery_failed" ? { ...event, detail: "" } : event;
}
