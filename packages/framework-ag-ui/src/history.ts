import { randomUUID } from "node:crypto";
import type { Interrupt as RemoteInterrupt, Message } from "@ag-ui/core";
import { MessageSchema } from "@ag-ui/core/schemas";
import { AgentWaitError } from "@agent-wait/core";
import { toIssues } from "@agent-wait/core/kit";
import type { HeldQuestion } from "@agent-wait/core/history";

/** The `input` of a start: what the user says, or the messages to add to the thread. */
export type AgUiInput = string | readonly Message[];

/** What an AG-UI client holds for its agent between runs. */
export interface AgUiHistory {
  readonly messages: readonly Message[];
  readonly state: unknown;
  /** What the last run ended with, as the agent sent them. */
  readonly interrupts: readonly RemoteInterrupt[];
}

export function messagesOf(input: unknown): Message[] {
  if (typeof input === "string") return [{ id: randomUUID(), role: "user", content: input }];
  const parsed = MessageSchema.array().min(1).safeParse(input);
  if (parsed.success) return parsed.data;
  const message = "The `input` of a start must be a string, or an array of AG-UI messages.";
  throw new AgentWaitError("invalid_message", message, { issues: toIssues(parsed.error.issues) });
}

export function remoteOf({ interrupts }: AgUiHistory, { callId }: HeldQuestion): RemoteInterrupt {
  const remote = interrupts.find(({ id }) => id === callId);
  if (remote) return remote;
  throw new AgentWaitError("unsupported_format", "The stored thread has lost an interrupt.");
}

/** Results for calls that will never be resumed, as a model takes no history with a gap. */
export function closingMessages(history: AgUiHistory, dropped: readonly HeldQuestion[]): Message[] {
  const content = "The run was interrupted, and no result of this call was recorded.";
  return dropped.flatMap((question) => {
    const { toolCallId } = remoteOf(history, question);
    return toolCallId ? [{ id: randomUUID(), role: "tool", toolCallId, content }] : [];
  });
}
