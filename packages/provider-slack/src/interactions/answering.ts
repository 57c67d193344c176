import { isAgentWaitError, type Json } from "@agent-wait/core";
import type { Actor, AnswerResult, Gateway, Question } from "@agent-wait/gateway";
import { outcomeText } from "../blocks/card.ts";

/** Why a person's click or form came to nothing, in words for them. */
export class Refusal extends Error {}

const NOT_YOURS = "This question is not yours to answer, so nothing was sent.";

/** @throws a `Refusal` unless the question is open, and this person may answer it. */
export async function openQuestion(gateway: Gateway, id: string, actor: Actor): Promise<Question> {
  const question = await gateway.getQuestion(id);
  if (!question) throw new Refusal("This question no longer exists.");
  if (!gateway.mayAnswer(question, actor)) throw new Refusal(NOT_YOURS);
  if (question.status !== "open") {
    throw new Refusal(`This question is already closed. ${outcomeText(question)}.`);
  }
  return question;
}

/** The gateway checks it all again as it writes, so a race ends in a `Refusal` too. */
export async function sendAnswer(
  gateway: Gateway,
  { envelope: { thread_id, question_id } }: Question,
  answer: Json,
  actor: Actor,
): Promise<AnswerResult> {
  try {
    return await gateway.answer({ thread_id, question_id, answer }, actor);
  } catch (error) {
    if (!isAgentWaitError(error)) throw error;
    const code: string = error.code;
    if (code === "already_closed") {
      throw new Refusal("This question closed just before you sent that, so it was not used.");
    }
    const theirs = code === "forbidden" || code === "invalid_answer" || code === "limit_exceeded";
    throw theirs ? new Refusal(error.message) : error;
  }
}
