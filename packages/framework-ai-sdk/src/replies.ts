import { verdictOf, type Decision, type Issue } from "@agent-wait/core";
import { isPlainObject, validate, verdictField } from "@agent-wait/core/kit";
import type { HeldQuestion } from "@agent-wait/core/history";
import type { ModelMessage, ToolContent, ToolResultPart, ToolSet } from "ai";
import { findCall, resultOf, revive } from "./history.ts";
import { standardSchemaFor } from "./schemas.ts";
import { modelOutput, storedOutput } from "./tool-output.ts";
import { gateOf } from "./wait.ts";

// How a decision is put to the SDK. A gate reads its own from the store, so the SDK is told only
// to call it. Anything else takes a yes or a no, or for a tool without `execute`, its result.

interface Setting {
  readonly history: readonly ModelMessage[];
  readonly tools: ToolSet;
}

export async function decisionIssues(
  question: HeldQuestion,
  decision: Decision,
  { history, tools }: Setting,
): Promise<readonly Issue[]> {
  if (decision.cancelled) return [];
  const { call } = findCall(await revive(history, tools), question.callId);
  const gate = gateOf(tools, call.toolName);
  if (question.parked && gate) return gate.check(question, decision, call.input);

  const outputSchema = tools[call.toolName]?.outputSchema;
  if (takesResult(question) && outputSchema) {
    const checked = await validate(standardSchemaFor(outputSchema), decision.answer);
    return checked.ok ? [] : checked.issues;
  }
  if (!question.parked || !isEdit(decision)) return [];
  const message = "The agent's `tools` hold no gated tool to apply this edit. Answer without one";
  return [{ path: ["args"], message }];
}

/** The parts of a tool message that tell the SDK of a question's decision. */
export async function replyParts(
  question: HeldQuestion,
  { history, tools }: Setting,
): Promise<ToolContent> {
  const { decision, result, parked, ask, callId: toolCallId } = question;
  if (!decision) return [];
  const { call, request } = findCall(history, toolCallId);

  if (!request || takesResult(question)) {
    const ending = { type: "tool-result", toolCallId, input: call.input } as const;
    const output: ToolResultPart["output"] = decision.cancelled
      ? { type: "execution-denied", reason: decision.cancelled.reason }
      : await modelOutput(tools[call.toolName], { ...ending, output: decision.answer });
    return [resultOf(call, output)];
  }
  // With its `wait` gone since it parked, a tool would take "call it" for a yes to its own arguments.
  const gated = parked !== null && gateOf(tools, call.toolName) !== undefined;
  const yes = !decision.cancelled && verdictOf(ask, decision.answer) !== "reject";
  const approved = gated || (yes && (!isEdit(decision) || result !== undefined));
  const { approvalId } = request;
  const response = { type: "tool-approval-response", approvalId, approved } as const;
  const reason = approved ? undefined : reasonOf(decision);
  if (call.providerExecuted) return [{ ...response, reason, providerExecuted: true }];
  // With a result beside its approval, the SDK does not run the call.
  if (result) return [response, resultOf(call, await storedOutput(result, call, tools))];
  return approved ? [response] : [response, resultOf(call, { type: "execution-denied", reason })];
}

function takesResult({ parked, ask }: HeldQuestion): boolean {
  return parked === null && verdictField(ask) === null;
}

function isEdit({ answer }: Decision): boolean {
  return isPlainObject(answer) && Object.keys(answer.args ?? {}).length > 0;
}

function reasonOf({ cancelled, answer }: Decision): string | undefined {
  const reason = cancelled?.reason ?? (isPlainObject(answer) ? answer.reason : undefined);
  return typeof reason === "string" ? reason : undefined;
}
