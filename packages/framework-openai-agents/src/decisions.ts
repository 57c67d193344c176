import { AgentWaitError, verdictOf, type Decision, type Issue } from "@agent-wait/core";
import { isPlainObject } from "@agent-wait/core/kit";
import type { HeldQuestion } from "@agent-wait/core/history";
import { RunResult, type RunToolApprovalItem } from "@openai/agents";
import { parse } from "./arguments.ts";
import { callOf } from "./calls.ts";
import { textOf, type State } from "./history.ts";
import { gatedOf } from "./wait.ts";

// How a decision is put to the SDK: for one call, never with `alwaysApprove`. A gate reads its own
// from the store, so the SDK is told only to call it. Any other tool takes a yes or a no.

export async function decisionIssues(
  state: State,
  question: HeldQuestion,
  decision: Decision,
): Promise<readonly Issue[]> {
  if (!question.parked || decision.cancelled) return [];
  const item = itemFor(state, question);
  const gated = item && gatedOf(item);
  if (!gated) {
    const message = "The agent's `tools` hold no gated tool to apply this edit. Answer without one";
    return hasEdit(decision) ? [{ path: ["args"], message }] : [];
  }
  const { result } = parse(gated.tool, JSON.stringify(question.input));
  // The schema has changed since. The call will fail as it would have if the model had made it now.
  return result.success ? gated.gate.check(question, decision, result.value) : [];
}

/**
 * Whether the run may go on without the answer to this question. On each resume the SDK asks every
 * undecided tool again, and runs one that no longer wants approval. Only a gate is sure to want it.
 */
export function staysParked(state: State, question: HeldQuestion): boolean {
  const item = itemFor(state, question);
  if (item?.rawItem.type !== "function_call" || !gatedOf(item)) return false;
  // After a host's `alwaysApprove` the SDK would call it unasked, and its gate would fail the run.
  const call = { toolName: item.name ?? "", callId: item.rawItem.callId };
  return new RunResult(state).runContext.isToolApproved(call) === undefined;
}

export function applyDecision(state: State, question: HeldQuestion): void {
  const item = itemFor(state, question);
  if (!question.decision || !item) return;
  const message = inPlaceOfCall(question, question.decision, gatedOf(item) !== undefined);
  if (message === undefined) state.approve(item);
  else state.reject(item, { message });
}

/** What the model is told, or `undefined` if the SDK is to call the tool. */
function inPlaceOfCall(
  { parked, ask, result }: HeldQuestion,
  decision: Decision,
  isGated: boolean,
): string | undefined {
  // A body's error may have failed the run. Thrown again, it would do so for ever.
  if (result && ("error" in result || !isGated)) return textOf(result);
  // With its `wait` gone since it parked, a tool would take "call it" for a yes.
  if (parked && isGated) return undefined;
  if (decision.cancelled) {
    return JSON.stringify({ action: "cancelled", reason: decision.cancelled.reason });
  }
  const verdict = verdictOf(ask, decision.answer);
  if (verdict === "reject") return JSON.stringify(decision.answer);
  if (verdict === "approve" && !hasEdit(decision)) return undefined;
  return "The tool has changed since this call was made, so the call did not run.";
}

/**
 * The SDK parks a call whose arguments are not an object without asking its gate. No answer could
 * run it, so it goes back to the model. Gives whether there was one that is not yet in `returned`.
 */
export function returnMalformed(state: State, returned: Set<string>): boolean {
  const before = returned.size;
  for (const item of state.getInterruptions()) {
    const [{ key, args }, gated] = [callOf(item), gatedOf(item)];
    if (!gated || isPlainObject(args)) continue;
    returned.add(key);
    // Let through, arguments that do not parse get the SDK's own error. It would redact ours.
    if (!parse(gated.tool, item.arguments ?? "").result.success) state.approve(item);
    else state.reject(item, { message: "The arguments must be a JSON object. Please try again." });
  }
  return returned.size > before;
}

/** Throws if the SDK still waits on a call that was answered, as it then would after every answer. */
export function assertApplied(state: State, questions: readonly HeldQuestion[]): void {
  if (!questions.some((question) => question.decision && itemFor(state, question))) return;
  throw new AgentWaitError(
    "unsupported",
    "A sub-agent did not take the answer to its call, which has not run. " +
      'Remove `contextStrategy: "preferSerialized"` from its asTool(), and send the answer again.',
  );
}

function itemFor(state: State, { callId }: HeldQuestion): RunToolApprovalItem | undefined {
  return state.getInterruptions().find((item) => callOf(item).key === callId);
}

function hasEdit({ answer }: Decision): boolean {
  return isPlainObject(answer) && Object.keys(answer.args ?? {}).length > 0;
}
