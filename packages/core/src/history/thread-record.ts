import { AgentWaitError } from "../errors.ts";
import type { ThreadState } from "../publisher/framework-adapter.ts";
import type { Interrupt } from "../question/interrupt.ts";
import { readParked, type Decision } from "../question/parked.ts";
import { isPlainObject, type Json } from "../wire/json.ts";

export const RECORD_FORMAT = 1;

/** A question, and the call that waits on it. */
export interface CallQuestion extends Interrupt {
  /** The framework's own handle on the pause: a tool call's id, or an interrupt's. */
  readonly callId: string;
  /** The arguments before the tool's schema parsed them, if they differ. Edits are checked on these. */
  readonly input?: Json | undefined;
}

/** How an answered call ended. `refused` says that `output` is a refusal, and not the tool's own. */
export type CallResult =
  | { readonly output: Json; readonly refused: boolean }
  | { readonly error: string };

/** A question as it is stored. It stays until the history holds what came of it. */
export interface HeldQuestion extends CallQuestion {
  /** Stored before anything acts on it. A question without one is open. */
  readonly decision?: Decision;
  /** Stored as soon as the body ends, and given in the body's place ever after. */
  readonly result?: CallResult | undefined;
}

/** All that is stored of a thread. Plain JSON. */
export interface ThreadRecord<History> {
  readonly agent_wait_thread: typeof RECORD_FORMAT;
  readonly framework: string;
  readonly threadId: string;
  /** `running` is written before a run and replaced after it, so a dead process leaves it behind. */
  readonly status: "running" | "failed" | "idle";
  readonly messageId?: string | undefined;
  readonly history: History;
  readonly questions: readonly HeldQuestion[];
  /** The id of every question so far, so that publishing an old result cannot reopen one. */
  readonly asked: readonly string[];
}

export function isOpen(question: HeldQuestion): boolean {
  return question.decision === undefined;
}

export function stateOf(record: ThreadRecord<unknown> | undefined): ThreadState<HeldQuestion> {
  if (!record) return { status: "unknown", interrupts: [] };
  const interrupts = record.questions.filter(isOpen);
  const idle = interrupts.length > 0 ? "parked" : "finished";
  const status = ({ running: "unfinished", failed: "failed", idle } as const)[record.status];
  return { status, interrupts, messageId: record.messageId };
}

export function parseRecord<History>(text: string, framework: string): ThreadRecord<History> {
  const record = parseObject(text);
  const format = record?.agent_wait_thread;
  if (!record || typeof format !== "number") {
    throw unreadable("is damaged, or is not agent-wait's. Restore it, or remove it");
  }
  if (format > RECORD_FORMAT) {
    throw unreadable(
      `is in format ${format}, and this release reads up to ${RECORD_FORMAT}. Upgrade @agent-wait/core`,
    );
  }
  if (record.framework !== framework) {
    throw unreadable(
      `belongs to ${String(record.framework)}, not ${framework}. Give each agent a store of its own`,
    );
  }
  const parsed = record as unknown as ThreadRecord<History>;
  // A parked value has a format of its own, which this checks.
  for (const { parked } of parsed.questions) readParked(parked);
  return parsed;
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isPlainObject(value) ? value : undefined;
  } catch {
    // The parser's own message quotes the conversation, which must stay out of logs.
    return undefined;
  }
}

function unreadable(reason: string): AgentWaitError {
  return new AgentWaitError("unsupported_format", `The stored thread ${reason}.`);
}
