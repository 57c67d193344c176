import { randomUUID } from "node:crypto";
import { AgentWaitError, type Issue } from "../errors.ts";
import { assertPolicy } from "../policy/policy.ts";
import { attachedState } from "../policy/scopes.ts";
import { buildAsk, sizeIssues, type Ask, type AskParts } from "../question/ask.ts";
import { PARKED_FORMAT, type Decision, type Parked } from "../question/parked.ts";
import { systemClock } from "../support/clock.ts";
import { under, type Checked } from "../support/schema.ts";
import { checkAnswer } from "../wire/answer.ts";
import { toJson, type Json } from "../wire/json.ts";
import { assertWithinLimits } from "../wire/limits.ts";
import type { Framework, Place } from "./framework.ts";
import { runScope } from "./run-scope.ts";

// What `wait` and `raiseInterrupt` have in common: making a question, and taking only its answer.

/** Applies the rules that JSON Schema cannot state, and gives what the answer amounts to. */
export type Reader<Value> = (answer: Json, parked: Parked) => Promise<Checked<Value>>;

export interface Draft<Value> extends Pick<
  AskParts,
  "question" | "source" | "rules" | "policy" | "routed"
> {
  readonly key: string;
  readonly framework: string;
  readonly place: Place;
  readonly arguments?: Parked["arguments"];
  readonly read: Reader<Value>;
}

export type Asked<Value> =
  | { readonly status: "unasked" }
  | { readonly status: "parked"; readonly output?: unknown }
  | { readonly status: "cancelled"; readonly reason: string }
  | {
      readonly status: "answered";
      readonly parked: Parked;
      readonly answer: Json;
      readonly by: string | undefined;
      readonly value: Value;
    };

/** Makes the value to park on. Whatever is wrong with the question throws here, before parking. */
export async function mint<Value>(draft: Draft<Value>): Promise<Parked> {
  const { key, framework, place, arguments: digests, read, ...parts } = draft;
  const scope = runScope.getStore();
  const state = attachedState();
  const { ask, issues } = buildAsk({
    ...parts,
    hitl_key: key,
    runtime: {
      framework,
      run_id: place.runId ?? null,
      namespace: place.namespace ?? null,
      occurrence: place.occurrence ?? 0,
      ...(state === undefined ? {} : { state }),
    } as Ask["runtime"],
    traceparent: scope?.traceparent ?? null,
    askedAt: (scope?.clock ?? systemClock).now(),
  });
  assertPolicy(`"${key}"`, issues);
  const parked: Parked = {
    agent_wait: PARKED_FORMAT,
    id: randomUUID(),
    ask: toJson(ask, `The question of "${key}"`) as Ask,
    ...(digests ? { arguments: digests } : {}),
  };
  const advice = "Publish less: pick the arguments with `show`, or link to the bulk.";
  assertWithinLimits(sizeIssues(parked.ask), `The question of "${key}" is too large. ${advice}`);
  if (ask.default !== null) {
    const fallback = await read(ask.default, parked);
    if (!fallback.ok) assertPolicy(`"${key}"`, under("default", fallback.issues));
  }
  return parked;
}

/** Checks a decision against its question. A cancellation has no value. */
export async function judge<Value>(
  parked: Parked,
  decision: Decision,
  read: Reader<Value>,
): Promise<Checked<Value | undefined>> {
  if (decision.decides !== parked.id) {
    return { ok: false, issues: [{ path: [], message: "This answers another question" }] };
  }
  if (decision.cancelled) return { ok: true, value: undefined };
  const issues = checkAnswer(parked.ask, decision.answer);
  const checked: Checked<Value> =
    issues.length > 0 ? { ok: false, issues } : await read(decision.answer, parked);
  if (!checked.ok) runScope.getStore()?.refused.set(parked.id, checked.issues);
  return checked;
}

export function issuesOf(checked: Checked<unknown>): readonly Issue[] {
  return checked.ok ? [] : checked.issues;
}

/** Parks through the framework. Whatever it hands back, only a valid answer to this question counts. */
export async function askThrough<Context, Value>(
  framework: Framework<Context, never>,
  context: Context,
  question: {
    readonly key: string;
    readonly ask: (place: Place) => Promise<Parked | null>;
    readonly read: Reader<Value>;
  },
): Promise<Asked<Value>> {
  const { key, ask, read } = question;
  let last: { parked: Parked; decision: Decision; checked: Checked<Value | undefined> } | undefined;
  const judgeOnce = async (parked: Parked, decision: Decision) => {
    if (last?.parked !== parked || last.decision !== decision) {
      last = { parked, decision, checked: await judge(parked, decision, read) };
    }
    return last.checked;
  };

  const interruption = await framework.interrupt(
    {
      key,
      ask: (place = {}) => ask(place),
      check: async (parked, decision) => issuesOf(await judgeOnce(parked, decision)),
    },
    context,
  );
  if (interruption.status !== "answered") return interruption;

  const { parked, decision } = interruption;
  const checked = await judgeOnce(parked, decision);
  if (!checked.ok) {
    const message = `"${key}" was resumed with something that does not answer it, so it did not go on.`;
    throw new AgentWaitError("invalid_answer", message, { issues: checked.issues });
  }
  runScope.getStore()?.applied.set(parked.id, decision);
  if (decision.cancelled) return { status: "cancelled", reason: decision.cancelled.reason };
  const { answer, by } = decision;
  return { status: "answered", parked, answer, by, value: checked.value as Value };
}
