import { parseDuration } from "@agent-wait/core";
import {
  answerForm,
  audienceText,
  ballotsOf,
  nextDeadline,
  summarize,
  valueText,
  visibleText,
  type LabelledValue,
  type Notification,
  type Question,
  type SignInMail,
} from "@agent-wait/gateway";
import type { Letter, Row } from "./letter.ts";
import type { Settings } from "./options.ts";

// A mail is a summary: the page that decides shows everything. Clients clip long mails, button and all.
const MOST_ROWS = 12;
const LONGEST = { subject: 120, label: 80, line: 300, value: 500 };
const SHORTENED = "This mail leaves some of the question out. The page shows all of it.";

interface Reader {
  readonly person: string;
  readonly url: string;
  readonly now: number;
}

export function questionLetter(
  notification: Notification,
  { person, url, now }: Reader,
  { title: sender, timeZone, linkLifetime }: Settings,
): Letter {
  const { question, kind, note } = notification;
  const { title, values } = summarize(question.envelope);
  const whole = values.flatMap(rowsOf);
  const rows = whole.slice(0, MOST_ROWS).map(shortened);
  const cut =
    title.length > LONGEST.line ||
    whole.length > MOST_ROWS ||
    whole.some(({ text }) => text.length > LONGEST.value);

  const decision = answerForm(question.envelope).actions.length > 0;
  const prefix = kind === "reminded" ? "Reminder" : decision ? "Approval needed" : "Answer needed";
  const expiry = timeText(now + parseDuration(linkLifetime) * 1000, timeZone);
  return {
    subject: line(`${prefix}: ${title}`, LONGEST.subject),
    sender,
    lead: line(leadOf(notification)),
    heading: line(title),
    rows,
    remarks: [
      cut && SHORTENED,
      note && `Their note: ${visibleText(note)}`,
      quorumText(question, now),
      deadlineText(question, timeZone),
    ].flatMap((remark) => (remark ? line(remark, LONGEST.value) : [])),
    button: { label: decision ? "Review and decide" : "Review and answer", url },
    footer:
      `Opening the link decides nothing. It works until ${expiry}, and whoever has it can ` +
      `answer as ${person}, so do not forward this mail.`,
  };
}

export function signInLetter({ to, url, expires_at }: SignInMail, settings: Settings): Letter {
  const { title: sender, timeZone } = settings;
  return {
    subject: `Sign in to ${sender}`,
    sender,
    lead: `For ${to}`,
    heading: "Your sign-in link",
    rows: [],
    remarks: [`It works once, until ${timeText(Date.parse(expires_at), timeZone)}.`],
    button: { label: "Sign in", url },
    footer:
      "If you did not ask for this, ignore it. Do not forward it: the link signs its holder in.",
  };
}

function leadOf({ kind, question, by }: Notification): string {
  const agent = question.agent ? `The ${visibleText(question.agent)} agent` : "An agent";
  switch (kind) {
    case "escalated":
      return `${agent} had no decision in time, so it is asking you too.`;
    case "forwarded":
      return `${visibleText(by ?? "Someone")} forwarded this to you.`;
    case "reminded":
      return `${agent} is still waiting for you.`;
    case "reopened":
      return `${agent} could not use the last answer, so it is asking again.`;
    default:
      return `${agent} is waiting for you.`;
  }
}

function quorumText(question: Question, now: number): string | null {
  if (question.quorum === 1) return null;
  const users = ballotsOf(question, now).flatMap(({ voters }) => voters);
  const progress = users.length > 0 ? ` So far: ${audienceText({ users })}.` : "";
  return `${question.quorum} people must approve the same values.${progress}`;
}

function deadlineText(question: Question, timeZone: string): string | null {
  if (question.overdue) return "This is overdue.";
  const deadline = nextDeadline(question);
  return deadline && `Due ${timeText(Date.parse(deadline.at), timeZone)}. ${deadline.consequence}`;
}

function timeText(time: number, timeZone: string): string {
  return new Date(time).toLocaleString("en-GB", {
    timeZone,
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

function rowsOf({ label, value }: LabelledValue): Row[] {
  if (value.kind !== "group") return [{ label, text: valueText(value) }];
  return value.entries.flatMap((entry) => rowsOf({ ...entry, label: `${label} › ${entry.label}` }));
}

function shortened({ label, text }: Row): Row {
  return { label: line(label, LONGEST.label), text: clip(text, LONGEST.value) };
}

function line(text: string, longest = LONGEST.line): string {
  return clip(text.replaceAll(/\s+/g, " "), longest);
}

function clip(text: string, longest: number): string {
  if (text.length <= longest) return text;
  return `${text.slice(0, longest - 1).replace(/\p{Surrogate}$/u, "")}…`;
}
