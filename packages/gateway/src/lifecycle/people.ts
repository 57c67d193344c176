import { checkAnswer, parseDuration, verdictOf, type Envelope, type Json } from "@agent-wait/core";
import { digest, isPlainObject } from "@agent-wait/core/kit";
import type { Actor, Audience, Question, Vote } from "@agent-wait/core/gateway";
import { GatewayError } from "../errors.ts";
import { closing } from "./closing.ts";
import { addressOf, audienceOf, isBarred, type Directory } from "./directory.ts";
import { record, type Step } from "./step.ts";
import { after, earliest } from "./time.ts";

/** What a person can do to a question. */
export type PersonCommand = { readonly actor: Actor } & (
  | { readonly type: "answer"; readonly answer: Json; readonly valid_until: string | null }
  | { readonly type: "cancel"; readonly reason: string }
  | { readonly type: "forward"; readonly to: Audience; readonly note: string | null }
  | { readonly type: "remind" }
);

type Answer = Extract<PersonCommand, { type: "answer" }>;
type Forward = Extract<PersonCommand, { type: "forward" }>;

export function act(step: Step, command: PersonCommand, now: string, directory: Directory): Step {
  const { question } = step;
  const { actor } = command;
  const refusal = forbids(question, command, directory);
  if (refusal) return { ...step, refusal };

  if (question.status !== "open") {
    if (repeatsOutcome(question, command)) return step;
    const message = `This question is already ${question.status}, and stays so.`;
    return { ...step, refusal: new GatewayError("already_closed", message) };
  }

  switch (command.type) {
    case "answer":
      return answer(step, command, now);
    case "cancel": {
      const { reason } = command;
      return record(
        step,
        actor,
        { type: "cancelled", reason },
        {
          ...closing(question, now),
          status: "cancelled",
          closed_by: addressOf(actor.by),
          cancelled: { reason },
        },
      );
    }
    case "forward": {
      const { to, note } = command;
      const asked = audienceOf(question.asked, to);
      return record(step, actor, { type: "forwarded", to, note }, { asked });
    }
    case "remind":
      return record(step, actor, { type: "reminded" });
  }
}

function forbids(
  question: Question,
  command: PersonCommand,
  directory: Directory,
): GatewayError | undefined {
  const { type, actor } = command;
  if (!directory.maySee(question, actor)) {
    const message =
      "This question was not routed to you. It is for the users that it names, the `groups` of " +
      "its channels, and operators; any of them can forward it to you.";
    return new GatewayError("forbidden", message);
  }
  // Cancelling runs nothing, so an operator may always clear a question away.
  const harmless = type === "remind" || (type === "cancel" && directory.isOperator(actor));
  if (!harmless && isBarred(question, actor.by)) {
    return new GatewayError("forbidden", "This question's `notBy` names you. Ask someone else.");
  }
  return type === "forward" ? forbidsForward(question, command, directory) : undefined;
}

function forbidsForward(
  question: Question,
  { actor, to }: Forward,
  directory: Directory,
): GatewayError | undefined {
  if (to.users.some((user) => isBarred(question, user))) {
    const message = "This question's `notBy` names that person. Forward it to someone else.";
    return new GatewayError("forbidden", message);
  }
  // Or an approver could make up the quorum alone, from other addresses of their own.
  const isStranger = (user: string): boolean =>
    !question.asked.users.includes(addressOf(user)) && !directory.knows(user);
  if (question.quorum > 1 && !directory.isOperator(actor) && to.users.some(isStranger)) {
    const message =
      "This question needs several approvals, so you can forward it only to an operator or a " +
      "member of a group. An operator can forward it to anyone.";
    return new GatewayError("forbidden", message);
  }
  return undefined;
}

function repeatsOutcome(question: Question, command: PersonCommand): boolean {
  if (command.type === "cancel") return question.status === "cancelled";
  const { status, envelope, answer, votes } = question;
  if (command.type !== "answer" || (status !== "answered" && status !== "expired")) return false;
  // Each vote of a quorum that was reached is that same answer, whatever remarks it came with.
  const reached = status === "answered" && verdictOf(envelope, answer) === "approve";
  const winning = [answer, ...(reached ? votes.map((vote) => vote.answer) : [])];
  return winning.some((won) => isSame(won, command.answer));
}

function answer(step: Step, { actor, answer, valid_until: limit }: Answer, now: string): Step {
  const { question } = step;
  const { envelope } = question;
  const ttl = envelope.answer_ttl === null ? null : after(now, parseDuration(envelope.answer_ttl));
  const by = addressOf(actor.by);
  const vote: Vote = { by, at: now, answer, valid_until: earliest(ttl, limit && after(limit, 0)) };
  const counts = ({ valid_until }: Vote): boolean => valid_until === null || valid_until >= now;

  const issues = checkAnswer(envelope, answer);
  if (!counts(vote)) issues.push({ path: ["valid_until"], message: "This time has passed" });
  if (issues.length > 0) {
    const message = "This answer does not fit the question, which is still open.";
    return { ...step, refusal: new GatewayError("invalid_answer", message, { issues }) };
  }

  const close = (winners: readonly Vote[], votes: readonly Vote[]): Step =>
    record(
      step,
      actor,
      { type: "answered", answer },
      {
        ...closing(question, now),
        status: "answered",
        closed_by: by,
        answer,
        votes,
        valid_until: earliest(...winners.map(({ valid_until }) => valid_until)),
      },
    );

  const standing = question.votes.filter(counts);
  const others = standing.filter((other) => other.by !== by);
  if (question.quorum === 1 || verdictOf(envelope, answer) === "reject")
    return close([vote], others);

  if (standing.some((own) => own.by === by && isSame(own.answer, answer))) return step;
  const votes = [...others, vote];
  const ballot = ballotOf(envelope, answer);
  const agreeing = votes.filter((other) => isSame(ballotOf(envelope, other.answer), ballot));
  return agreeing.length >= question.quorum
    ? close(agreeing, agreeing)
    : record(step, actor, { type: "voted", answer }, { votes });
}

/** What approvers must agree on: the arguments, and not the remarks that each adds. */
function ballotOf(envelope: Envelope, answer: Json): unknown {
  return verdictOf(envelope, answer) && isPlainObject(answer) ? (answer.args ?? {}) : answer;
}

function isSame(a: unknown, b: unknown): boolean {
  return digest(a) === digest(b);
}
