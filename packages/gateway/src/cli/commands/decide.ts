import type { Envelope, Json } from "@agent-wait/core";
import { verdictField } from "@agent-wait/core/kit";
import type { AnswerResult, Question } from "@agent-wait/core/gateway";
import type { Command } from "commander";
import { GatewayError } from "../../errors.ts";
import { questionPath, withApi } from "../api-session.ts";
import { statusOf } from "../describe.ts";
import { apiCommand, toJson, type ApiFlags } from "../flags.ts";
import type { Terminal } from "../terminal.ts";

interface AnswerFlags extends ApiFlags {
  readonly args?: Json;
  readonly reason?: string;
}

const EXAMPLES = `
Examples:
  agent-wait answer ID approve
  agent-wait answer ID approve --args '{"amount": 200}'
  agent-wait answer ID reject --reason "Refunded last week"
  agent-wait answer ID '{"selected": "express"}'`;

const SAID: Readonly<Record<AnswerResult["status"], string>> = {
  answered: "Answered.",
  cancelled: "Cancelled.",
  voted: "Your approval is counted.",
  repeated: "It already has this answer, so nothing changed.",
};

export function addAnswer(program: Command, terminal: Terminal): void {
  apiCommand(program, "answer", "answer a question")
    .argument("<id>", "the question's id, from `list`")
    .argument("<answer>", "an action such as approve or reject, or the whole answer as JSON")
    .option("--args <json>", "with approve: new values for editable arguments", toJson)
    .option("--reason <text>", "with an action: why, for the agent and the record")
    .addHelpText("after", EXAMPLES)
    .action((id: string, text: string, flags: AnswerFlags) =>
      withApi(flags, async (api) => {
        const { envelope } = await api.get<Question>(questionPath(id));
        const { thread_id, question_id } = envelope;
        const reply = { thread_id, question_id, answer: answerFrom(text, flags, envelope) };
        const result = await api.post<AnswerResult>("/v1/answers", reply);
        terminal.result(flags, result, () => {
          terminal.lines(`${SAID[result.status]} Status: ${statusOf(result.question)}.`);
        });
      }),
    );
}

export function addCancel(program: Command, terminal: Terminal): void {
  apiCommand(program, "cancel", "close a question with no answer, so that nothing gated runs")
    .argument("<id>", "the question's id, from `list`")
    .option("--reason <text>", "why, for the agent and the record", "No reason given")
    .action((id: string, flags: ApiFlags & { readonly reason: string }) =>
      withApi(flags, async (api) => {
        const { reason } = flags;
        const question = await api.post<Question>(`${questionPath(id)}/cancel`, { reason });
        terminal.result(flags, question, () => terminal.lines(SAID.cancelled));
      }),
    );
}

function answerFrom(text: string, { args, reason }: AnswerFlags, envelope: Envelope): Json {
  const field = verdictField(envelope);
  if (field && !text.trimStart().startsWith("{")) return { [field]: text, args, reason };

  // Dropping an edit in silence would approve the original arguments.
  if (args !== undefined || reason !== undefined) {
    const message = "--args and --reason go with an action. Put them in the JSON instead.";
    throw new GatewayError("invalid_answer", message);
  }
  try {
    return JSON.parse(text) as Json;
  } catch (cause) {
    const message = "The answer must be JSON here. `agent-wait show` tells what is asked.";
    throw new GatewayError("invalid_answer", message, { cause });
  }
}
