import type { Interrupt as RemoteInterrupt, Message } from "@ag-ui/core";
import {
  AgentWaitError,
  approvalInterrupt,
  bareInterrupt,
  checkAnswer,
  type Interrupt,
  type JsonSchema,
  type NativePause,
} from "@agent-wait/core";
import { digest, isPlainObject } from "@agent-wait/core/kit";
import type { CallQuestion } from "@agent-wait/core/history";
import { policyIn, withUsablePolicy, type Fields } from "./remote-policy.ts";

export const FRAMEWORK = "ag-ui";

export interface RunFacts {
  readonly threadId: string;
  readonly runId: string;
  readonly messages: readonly Message[];
  readonly askedAt: number;
}

interface RemoteCall {
  readonly name: string;
  readonly args: unknown;
}

export function questionOf(remote: RemoteInterrupt, facts: RunFacts): CallQuestion {
  const { threadId, runId, messages, askedAt } = facts;
  // An interrupt's id is often made from its tool call's, which a model may use again.
  const pause = { id: digest(threadId, runId, remote.id), framework: FRAMEWORK, askedAt };
  const fields = { ...deadlineOf(remote, askedAt), ...policyIn(remote.metadata) };
  const call = callToApprove(remote, messages);
  const shown = call && { name: call.name, args: publishedArgs(remote) ?? call.args };

  const interrupt = withUsablePolicy(
    fields,
    (policy) => (shown ? approval(pause, shown, policy) : bare(pause, remote, policy)),
    (policy) =>
      approval(pause, shown ?? { name: remote.reason, args: valueOf(remote) }, {
        ...policy,
        allowedActions: ["reject"],
      }),
  );
  return { ...interrupt, callId: remote.id };
}

/** The tool call that an interrupt asks a yes or a no for, if it does. */
export function callToApprove(
  { reason, toolCallId }: RemoteInterrupt,
  messages: readonly Message[],
): RemoteCall | undefined {
  if (reason !== "tool_call") return undefined;
  const call = messages
    .flatMap((message) => (message.role === "assistant" ? (message.toolCalls ?? []) : []))
    .findLast(({ id }) => id === toolCallId);
  return call && { name: call.function.name, args: parseArguments(call.function.arguments) };
}

function approval(pause: NativePause, call: RemoteCall, fields: Fields): Interrupt {
  const { editable = [], argsSchema, ...policy } = fields;
  if (!Array.isArray(editable) || !editable.every((name) => typeof name === "string")) {
    throw new AgentWaitError("invalid_policy", "editable: Expected a list of argument names");
  }
  const interrupt = approvalInterrupt({
    ...pause,
    ...call,
    policy,
    editable,
    argsSchema: argsSchema as JsonSchema | undefined,
  });
  // A schema that cannot be evaluated would refuse every answer, even a rejection.
  const issues = checkAnswer(interrupt.ask, { action: interrupt.ask.allowed_actions[0] });
  if (issues.length > 0) throw new AgentWaitError("invalid_policy", "Unanswerable.", { issues });
  return interrupt;
}

function bare(pause: NativePause, remote: RemoteInterrupt, policy: Fields): Interrupt {
  const answerSchema = remote.responseSchema;
  return bareInterrupt({ ...pause, value: valueOf(remote), answerSchema, policy });
}

function valueOf({ reason, message, metadata = {} }: RemoteInterrupt): unknown {
  const { agent_wait: _ours, __wait__: _pythons, ...rest } = metadata;
  return { reason, message, ...(Object.keys(rest).length > 0 ? { metadata: rest } : {}) };
}

/** The Python package puts the arguments that it wants published beside its policy. */
function publishedArgs({ metadata = {} }: RemoteInterrupt): unknown {
  return "__wait__" in metadata && isPlainObject(metadata.question)
    ? metadata.question.args
    : undefined;
}

function deadlineOf({ expiresAt = "" }: RemoteInterrupt, askedAt: number): Fields {
  const seconds = Math.floor(Date.parse(expiresAt) / 1000) - Math.floor(askedAt / 1000);
  return seconds > 0 ? { timeout: seconds } : {};
}

// The model wrote them. If they are not JSON, people are shown the text as it is.
function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text || "{}");
  } catch {
    return text;
  }
}
