import {
  approvalInterrupt,
  bareInterrupt,
  gatedInterrupt,
  readParked,
  type Interrupt,
} from "@agent-wait/core";
import { digest } from "@agent-wait/core/kit";
import type { JSONValue, LocalAgent, Message, MessageData } from "@strands-agents/sdk";

export const FRAMEWORK = "strands";

/** One of Strands' interrupts, as a result or a session holds it. */
export interface StoredInterrupt {
  readonly id: string;
  readonly name: string;
  readonly reason?: JSONValue;
  readonly response?: JSONValue;
}

interface InterruptState {
  readonly activated: boolean;
  readonly interrupts: Readonly<Record<string, StoredInterrupt>>;
  readonly pendingToolExecution?: { readonly assistantMessageData: MessageData };
}

/** An open question, with what Strands needs to resume it. */
export interface StrandsInterrupt extends Interrupt {
  readonly interruptId: string;
  readonly kind: "gated" | "approval" | "bare";
}

const APPROVAL_GATE = "strands:human-in-the-loop";
// The intervention keeps the call only as this prompt. JSON holds no line break, so the last line is its own.
const APPROVAL_PROMPT = /^Approve "([^"]+)"[^]*\n {2}Input: (.*)$/;

/** Our JSON types are readonly and Strands' are not, which is all that separates them. */
export function asStored(json: unknown): JSONValue {
  return json as JSONValue;
}

export function interruptStateOf(agent: LocalAgent): InterruptState {
  const { interrupts } = agent.takeSnapshot({ include: ["interrupts"] }).data;
  return interrupts as unknown as InterruptState;
}

/** `before` is the last message of the history, which tells apart two turns that reuse a call id. */
export function toInterrupt(
  stored: StoredInterrupt,
  threadId: string,
  before: Message | undefined,
): StrandsInterrupt {
  const { id: interruptId, name, reason } = stored;
  const parked = readParked(reason);
  if (parked) return { ...gatedInterrupt(parked), interruptId, kind: "gated" };

  const pause = { id: digest(threadId, before?.trackingId, interruptId), framework: FRAMEWORK };
  const [, tool, input] =
    (name === APPROVAL_GATE && typeof reason === "string" && APPROVAL_PROMPT.exec(reason)) || [];
  if (tool && input) {
    const args: unknown = JSON.parse(input);
    return { ...approvalInterrupt({ ...pause, name: tool, args }), interruptId, kind: "approval" };
  }
  return { ...bareInterrupt({ ...pause, value: reason ?? name }), interruptId, kind: "bare" };
}
