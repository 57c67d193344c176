import type { Envelope } from "@agent-wait/core";
import { answerForm, labelOf, type Question } from "@agent-wait/gateway";
import type { Button } from "@slack/web-api";
import { writeIntent, type Intent } from "../intent.ts";
import { formModal } from "./modals.ts";
import { questionSheet } from "./sheet.ts";
import { LIMIT, plain, type Block } from "./text.ts";

const MOST_REFUSALS = 4;

/** Whether one press may approve: the card shows all of the question, and nothing must be typed. */
export function approvable(envelope: Envelope): boolean {
  const { type, actions, fields } = answerForm(envelope);
  const complete = type === "edit" || fields.length === 0;
  return actions.includes("approve") && complete && questionSheet(envelope).whole;
}

/** The ways to answer that Slack can offer, and the inbox for any that it cannot. */
export function answerButtons({ id: question, envelope, quorum }: Question, url: string): Block {
  const { type, actions, fields } = answerForm(envelope);
  const buttons: Button[] = [];

  const atOnce = approvable(envelope);
  if (atOnce) {
    // Beside a ballot with other values, a bare "Approve" would not say which it means.
    const label = type === "edit" && quorum > 1 ? "Approve as proposed" : "Approve";
    buttons.push(button(label, { question, type: "approve" }, "primary"));
  }
  const answerable = actions.length === 0 || actions.includes("approve");
  if (answerable && (!atOnce || fields.length > 0)) {
    const verb = atOnce ? "Edit" : actions.length > 0 ? "Approve" : "Answer";
    const style = atOnce ? undefined : "primary";
    buttons.push(
      formModal(envelope)
        ? button(`${verb}…`, { question, type: "form" }, style)
        : {
            type: "button",
            action_id: "inbox",
            text: plain(`${verb === "Approve" ? "Review" : verb} in the inbox`),
            url,
            style,
          },
    );
  }
  const refusals = [...actions.entries()].filter(([, name]) => name !== "approve");
  for (const [action, name] of refusals.slice(0, MOST_REFUSALS)) {
    const style = name === "reject" ? "danger" : undefined;
    buttons.push(button(`${labelOf(name)}…`, { question, type: "refuse", action }, style));
  }
  return { type: "actions", elements: buttons };
}

export function button(label: string, intent: Intent, style?: "primary" | "danger"): Button {
  return {
    type: "button",
    action_id: `${intent.type}-${intent.ballot ?? intent.action ?? 0}`,
    text: plain(label, LIMIT.button),
    value: writeIntent(intent),
    style,
  };
}
