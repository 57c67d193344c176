import { errorFields } from "@agent-wait/core/kit";
import { answerForm, ballotsOf, readAnswer, type Gateway } from "@agent-wait/gateway";
import type { WebClient } from "@slack/web-api";
import { approvable } from "../blocks/buttons.ts";
import { remarkOf } from "../blocks/card.ts";
import { formModal, refusalModal } from "../blocks/modals.ts";
import { writeIntent } from "../intent.ts";
import type { Members } from "../members.ts";
import { translated } from "../web-api.ts";
import { openQuestion, Refusal, sendAnswer } from "./answering.ts";
import type { Click } from "./payload.ts";

interface Parts {
  readonly gateway: Gateway;
  readonly slack: WebClient;
  readonly members: Members;
  readonly via: string;
}

const UNKNOWN =
  "Your Slack account has no confirmed address in this workspace, so nothing was sent.";
const ELSEWHERE = "This cannot be answered that way in Slack. Open it in the inbox.";
const COUNTED = "Your approval is counted. The agent waits until enough people agree.";
const FAILED =
  "That did not go through. Press the button again, or open the question in the inbox.";

/** Acts on a press of a card's button, and tells only the presser what the card will not show. */
export async function onClick(click: Click, parts: Parts): Promise<void> {
  const report = (error: unknown): void => {
    const fields = { question: click.intent.question, ...errorFields(translated(error)) };
    parts.gateway.logger.error(fields, "a click in Slack could not be handled");
  };
  const reply = await act(click, parts).catch((error: unknown) => {
    if (error instanceof Refusal) return error.message;
    report(error);
    return FAILED;
  });
  if (!reply) return;
  const { channel, member: user } = click;
  await parts.slack.chat.postEphemeral({ channel, user, ...remarkOf(reply) }).catch(report);
}

async function act({ intent, member, trigger }: Click, parts: Parts): Promise<string | null> {
  const { gateway, slack, members, via } = parts;
  const by = await members.addressOf(slack, member);
  if (!by) throw new Refusal(UNKNOWN);
  const question = await openQuestion(gateway, intent.question, { by });
  const { envelope } = question;

  if (intent.type === "form" || intent.type === "refuse") {
    const action = answerForm(envelope).actions[intent.action ?? -1];
    const modal =
      intent.type === "form" ? formModal(envelope) : action && refusalModal(envelope, action);
    if (!modal) throw new Refusal(ELSEWHERE);
    const view = { ...modal, private_metadata: writeIntent({ ...intent, by }) };
    await slack.views.open({ trigger_id: trigger, view });
    return null;
  }

  if (!approvable(envelope)) throw new Refusal(ELSEWHERE);
  const ballot = ballotsOf(question, gateway.clock.now()).find(({ id }) => id === intent.ballot);
  if (intent.type === "second" && !ballot) throw new Refusal("That approval no longer stands.");
  const reading = readAnswer(envelope, { action: "approve" });
  const answer = ballot ? ballot.answer : reading.ok ? reading.value : undefined;
  if (answer === undefined) throw new Refusal(ELSEWHERE);
  const result = await sendAnswer(gateway, question, answer, { by, via });
  return result.question.status === "open" ? COUNTED : null;
}
