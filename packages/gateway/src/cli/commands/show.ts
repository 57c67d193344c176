import { editableOf, verdictField } from "@agent-wait/core/kit";
import type { AuditEvent, Question } from "@agent-wait/core/gateway";
import type { Command } from "commander";
import { questionPath, withApi } from "../api-session.ts";
import { detailsOf, namesIn, shorten, shortTime, statusOf } from "../describe.ts";
import { apiCommand, type ApiFlags } from "../flags.ts";
import type { Terminal } from "../terminal.ts";

export function addShow(program: Command, terminal: Terminal): void {
  apiCommand(program, "show", "show a question in full, and what has happened to it")
    .argument("<id>", "the question's id, from `list`")
    .action((id: string, flags: ApiFlags) =>
      withApi(flags, async (api) => {
        const question = await api.get<Question>(questionPath(id));
        const { items } = await api.get<{ items: AuditEvent[] }>(`${questionPath(id)}/timeline`);
        terminal.result(flags, { ...question, timeline: items }, () => {
          print(terminal, question, items);
        });
      }),
    );
}

function print(terminal: Terminal, question: Question, timeline: readonly AuditEvent[]): void {
  const section = (title: string, value: unknown): void =>
    terminal.lines("", title, ...JSON.stringify(value, null, 2).split("\n"));
  const { envelope } = question;

  terminal.table(factsOf(question).filter(([, value]) => value));
  // A gated call with a typed question has both, and the person must see the call too.
  if (envelope.content) section("Content", envelope.content);
  if (envelope.question !== null) section("Question", envelope.question);
  if (question.status === "open" && !verdictField(envelope) && envelope.answer_schema) {
    section("The answer's schema", envelope.answer_schema);
  }
  terminal.lines("", "Timeline");
  terminal.table(
    timeline.map((event) => [
      shortTime(event.at),
      event.type,
      event.by ? `${event.by} via ${event.via}` : event.via,
      shorten(detailsOf(event), 100),
    ]),
  );
}

function factsOf(question: Question): [string, string | null | undefined][] {
  const { envelope, status, delivery } = question;
  const open = status === "open";
  const json = (value: unknown): string | null => (value === null ? null : JSON.stringify(value));
  return [
    ["Id", question.id],
    ["Status", statusOf(question)],
    ["Agent", question.agent],
    ["Thread", envelope.thread_id],
    [
      "Tags",
      Object.entries(envelope.tags)
        .map((tag) => tag.join("="))
        .join(", "),
    ],
    ["Asked of", namesIn(question.asked)],
    ["Approved by", question.votes.map(({ by }) => by).join(", ")],
    ["Escalates", open && !question.escalated ? shortTime(question.escalates_at) : null],
    ["Expires", open ? shortTime(question.expires_at) : null],
    ["Default", open ? json(envelope.default) : null],
    ["Actions", open && verdictField(envelope) ? envelope.allowed_actions.join(", ") : null],
    ["Editable", open ? editableOf(envelope).join(", ") : null],
    ["Closed by", question.closed_by],
    ["Answer", json(question.answer)],
    ["Reason", question.cancelled?.reason],
    ["Agent applied", json(question.applied)],
    ["Delivery", delivery && `${delivery.status} (${delivery.message_id})`],
    ["Failure", delivery?.detail],
  ];
}
