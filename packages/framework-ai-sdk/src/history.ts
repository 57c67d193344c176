import { AgentWaitError } from "@agent-wait/core";
import { digest, isJson, toIssues, toJson, validate } from "@agent-wait/core/kit";
import {
  modelMessageSchema,
  type ModelMessage,
  type ToolApprovalRequest,
  type ToolCallPart,
  type ToolContent,
  type ToolResultPart,
  type ToolSet,
} from "ai";
import { standardSchemaFor } from "./schemas.ts";

/** The `input` of a start: what the user says, or the messages to add to the thread. */
export type AiSdkInput = string | readonly ModelMessage[];

interface StoredCall {
  readonly call: ToolCallPart;
  /** Absent for a tool without `execute`, which parks with no approval. */
  readonly request: ToolApprovalRequest | undefined;
}

export function messagesOf(input: unknown): ModelMessage[] {
  if (typeof input === "string") return [{ role: "user", content: input }];
  const parsed = modelMessageSchema.array().min(1).safeParse(input);
  if (!parsed.success) {
    const message = "The `input` of a start must be a string, or an array of model messages.";
    throw new AgentWaitError("invalid_message", message, { issues: toIssues(parsed.error.issues) });
  }
  // The SDK would act on one, and so run a tool that nobody was asked about.
  if (parsed.data.flatMap(toolParts).some(({ type }) => type === "tool-approval-response")) {
    const message = "A start may not hold an approval. Send the answer as a reply.";
    throw new AgentWaitError("invalid_message", message);
  }
  return storable(parsed.data);
}

export function storable(messages: readonly ModelMessage[]): ModelMessage[] {
  const copy = [...messages];
  if (isJson(messages)) return copy;
  throw new AgentWaitError(
    "not_json",
    "The messages are stored as JSON. Give each file as a base64 string or a URL string.",
  );
}

/** A call of the model's latest turn. Earlier turns may have used the same id. */
export function findCall(history: readonly ModelMessage[], callId: string): StoredCall {
  const parts = latestTurn(history).parts;
  const call = parts.filter(isCall).find((part) => part.toolCallId === callId);
  if (!call) throw new AgentWaitError("unsupported_format", "The history has lost a parked call.");
  const request = parts
    .filter((part) => part.type === "tool-approval-request")
    .find((part) => part.toolCallId === callId);
  return { call, request };
}

export function resultOf(
  { toolCallId, toolName }: ToolCallPart,
  output: ToolResultPart["output"],
): ToolResultPart {
  return { type: "tool-result", toolCallId, toolName, output };
}

export function withParts(history: readonly ModelMessage[], parts: ToolContent): ModelMessage[] {
  return parts.length > 0 ? [...history, { role: "tool", content: parts }] : [...history];
}

/** Gives a result to each call that has none, as the SDK sends the model no history with a gap. */
export function closeCalls(history: readonly ModelMessage[], reason: string): ModelMessage[] {
  const { parts, index } = latestTurn(history);
  const results = history.slice(index).flatMap(toolParts);
  const ended = new Set(results.map((part) => part.type === "tool-result" && part.toolCallId));
  return withParts(
    history,
    parts
      .filter(isCall)
      .filter(({ toolCallId, providerExecuted }) => !providerExecuted && !ended.has(toolCallId))
      .map((call) => resultOf(call, { type: "execution-denied", reason })),
  );
}

/**
 * The history with its parked calls as they were before they were stored. The SDK parses an
 * approved call again and refuses it unless the result is identical, which a Date that has been
 * through JSON is not, and nor is a default that comes out differently each time.
 */
export async function revive(
  history: readonly ModelMessage[],
  tools: ToolSet,
): Promise<ModelMessage[]> {
  const copy = structuredClone(history) as ModelMessage[];
  for (const { toolCallId } of latestTurn(copy).parts.filter(isCall)) {
    const { call, request } = findCall(copy, toolCallId);
    const [schema, raw] = [tools[call.toolName]?.inputSchema, request?.inputSchemaInput];
    if (!schema || !request || raw === undefined) continue;
    for (const source of [raw, { ...(call.input as object), ...raw }, call.input]) {
      const parsed = await validate(standardSchemaFor(schema), structuredClone(source));
      if (!parsed.ok || digest(toJson(parsed.value, "The input")) !== digest(call.input)) continue;
      call.input = parsed.value;
      request.inputSchemaInput = source;
      break;
    }
  }
  return copy;
}

function latestTurn(history: readonly ModelMessage[]) {
  const index = history.findLastIndex(({ role }) => role === "assistant");
  const turn = history[index];
  const parts = turn?.role === "assistant" && Array.isArray(turn.content) ? turn.content : [];
  return { index, parts };
}

function toolParts(message: ModelMessage): ToolContent {
  return message.role === "tool" ? message.content : [];
}

function isCall(part: { readonly type: string }): part is ToolCallPart {
  return part.type === "tool-call";
}
