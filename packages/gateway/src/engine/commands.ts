import { randomUUID } from "node:crypto";
import {
  isReply,
  LIMITS,
  parseEnvelope,
  parseMessage,
  parseReply,
  type Envelope,
} from "@agent-wait/core";
import { digest, isJson, limitIssues, traced } from "@agent-wait/core/kit";
import type { AnswerResult, Question, QuestionRef } from "@agent-wait/core/gateway";
import { z } from "zod";
import { GatewayError } from "../errors.ts";
import type { Gateway } from "../gateway.ts";
import { audienceOf, isNobody } from "../lifecycle/directory.ts";
import { idOf } from "../lifecycle/identity.ts";
import type { Decision } from "../lifecycle/lifecycle.ts";
import type { PersonCommand } from "../lifecycle/people.ts";
import { toJobRow } from "../store/jobs.ts";
import type { Context } from "./context.ts";
import type { Ledger } from "./ledger.ts";
import { audienceField, check, checkActor, checkRef, remarkField } from "./requests.ts";

type Commands = Pick<Gateway, "register" | "startRun" | "answer" | "cancel" | "forward" | "remind">;

const cancellation = z.object({ reason: remarkField });
const forwarding = z.object({
  to: audienceField
    .transform((to) => audienceOf(to))
    .refine((to) => !isNobody(to), { error: "Name at least one user or channel" }),
  note: remarkField.nullable().default(null),
});

/** The methods by which agents and people change things. */
export function createCommands(context: Context, ledger: Ledger): Commands {
  const { clock, push, tracer } = context;

  async function perform(ref: QuestionRef, command: PersonCommand): Promise<Question> {
    return (await ledger.apply(checkRef(ref), command)).question;
  }

  return {
    async register(input, options = {}) {
      const envelope = parseEnvelope(input);
      const agent = ownerOf(envelope, options.agent);
      const command = { type: "announce", envelope, agent, pushed: push.has(agent) } as const;
      // Most `created` envelopes are new, and the insert itself finds out if one is not.
      const guess = envelope.type === "wait.created" ? null : undefined;
      const { question, events } = await ledger.apply(idOf(envelope), command, { guess });
      return { question, created: events[0]?.type === "asked" };
    },

    async startRun(input) {
      const start = parseMessage(input);
      if (isReply(start)) {
        throw new GatewayError("invalid_message", "This is a reply. Give it to `answer`.");
      }
      assertStorable(start);
      const { thread_id, message_id, agent: target = null } = start;
      const id = `start-${digest(target, thread_id, message_id ?? randomUUID())}`;
      const now = clock.now();
      const job = toJobRow(
        { id, kind: "start", target, thread_id, question: null, body: start },
        now,
      );
      const result = await ledger.write({ key: id, receipt: { at: now }, jobs: [job] });
      return { id, created: result !== "conflict" };
    },

    async answer(input, by) {
      const reply = parseReply(input);
      const actor = checkActor(by);
      const { thread_id, question_id, answer = null, cancelled, valid_until = null } = reply;
      const command: PersonCommand = cancelled
        ? { type: "cancel", actor, ...check(cancellation, cancelled, "The cancellation") }
        : { type: "answer", actor, answer, valid_until };

      const id = idOf(reply);
      const guess = await ledger.load(id);
      const span = {
        name: "agent-wait answer",
        attributes: { "agent_wait.thread_id": thread_id, "agent_wait.question_id": question_id },
        links: [guess?.envelope.traceparent, reply.traceparent],
      };
      return traced(tracer, span, async (own) => {
        const traceparent = own ?? reply.traceparent ?? undefined;
        const decision = await ledger.apply(id, command, { guess, traceparent });
        return { status: statusOf(decision), question: decision.question };
      });
    },

    async cancel(ref, options) {
      const { reason } = check(cancellation, options, "The cancellation");
      return perform(ref, { type: "cancel", actor: checkActor(options), reason });
    },

    async forward(ref, options) {
      const { to, note } = check(forwarding, options, "The forward");
      return perform(ref, { type: "forward", actor: checkActor(options), to, note });
    },

    async remind(ref, actor) {
      return perform(ref, { type: "remind", actor: checkActor(actor) });
    },
  };
}

function ownerOf({ agent }: Envelope, scope: string | undefined): string | null {
  if (scope === undefined) return agent;
  if (agent === null || agent === scope) return scope;
  const message =
    `This credential is for the agent ${JSON.stringify(scope)}, and the envelope is from ` +
    `${JSON.stringify(agent)}. Give the publisher the same \`name\`.`;
  throw new GatewayError("forbidden", message);
}

function assertStorable(start: object): void {
  // One more level than a payload may have, for the start that wraps it.
  const issues = limitIssues(start, LIMITS.envelopeBytes, LIMITS.depth + 1);
  if (issues.length > 0) {
    const message = "The start is too large. Send a reference to its input.";
    throw new GatewayError("limit_exceeded", message, { issues });
  }
  if (!isJson(start)) {
    throw new GatewayError(
      "invalid_message",
      "A start is stored as JSON, so its input must be plain JSON.",
    );
  }
}

function statusOf({ events }: Decision): AnswerResult["status"] {
  const last = events.at(-1)?.type;
  return last === "answered" || last === "cancelled" || last === "voted" ? last : "repeated";
}
