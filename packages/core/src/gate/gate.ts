import { randomUUID } from "node:crypto";
import { CompositeAnnounce } from "../announce/composite-announce.ts";
import { checkEdit, type Editing } from "../content/action-schema.ts";
import { QuestionCancelledError, type Issue } from "../errors.ts";
import { mergePolicies } from "../policy/cascade.ts";
import { inheritedPolicies } from "../policy/scopes.ts";
import { actionRules, contentRules } from "../question/ask.ts";
import type { Decision, Parked } from "../question/parked.ts";
import { digest } from "../support/digest.ts";
import { jsonSchemaOf } from "../support/schema.ts";
import { verdictField, verdictOf, type ActionAnswer } from "../wire/answer.ts";
import { isPlainObject, toJson } from "../wire/json.ts";
import { assertLeaseHeld } from "../worker/keep-lease.ts";
import { digestArguments, restoreArguments } from "./arguments.ts";
import { askThrough, issuesOf, judge, mint, type Reader } from "./asking.ts";
import { announceAsync } from "./async-mode.ts";
import { waitScope, type CurrentWait } from "./current-wait.ts";
import type { Framework, Place } from "./framework.ts";
import { runScope } from "./run-scope.ts";
import { assertWaitPolicy, type GateTarget, type Refusal, type WaitPolicy } from "./wait-policy.ts";

/** One call of a gated tool or function. */
export interface GateCall<Args, Context> {
  /** The arguments as the body would get them. */
  readonly args: Args;
  /** The arguments before the schema parsed them, if the framework has them. Edits are checked on these. */
  readonly input?: unknown;
  /** The tool call's id, or anything else that tells calls apart and holds across replays. */
  readonly callId?: string | undefined;
  readonly context: Context;
}

export interface GateOutcome {
  /**
   * - `returned`: the body ran, `onRefuse` stood in for it, or async mode gave its receipt.
   * - `refused`: the body did not run and there is no `onRefuse`. `output` is the refusal.
   * - `parked`: the framework parks by returning, and `output` is what it asked to be returned.
   */
  readonly status: "returned" | "refused" | "parked";
  /** What a tool returns, whatever the status. */
  readonly output: unknown;
}

/** All of `wait` that does not depend on the framework. */
export interface Gate<Args, Context> {
  readonly name: string;
  /** Parks the call if it must, and runs `body` only on this call's own approval. */
  run(call: GateCall<Args, Context>, body: (args: Args) => unknown): Promise<GateOutcome>;
  /**
   * For a framework that parks before it calls the tool: the value to store, or `null` if this
   * call does not park. `Framework.interrupt` then hands the stored value back to `run`.
   */
  ask(call: GateCall<Args, Context>, place?: Place): Promise<Parked | null>;
  /** For the same frameworks: why a decision cannot close this call's question, before resuming. */
  check(
    call: GateCall<Args, Context>,
    parked: Parked,
    decision: Decision,
  ): Promise<readonly Issue[]>;
}

/** What a valid answer amounts to. */
interface Reading {
  /** As `currentWait()` gives it. */
  readonly answer: unknown;
  readonly edit: Record<string, unknown> | undefined;
}

/** Checks `policy`, throwing `invalid_policy`, and builds the gate that a package puts on its tool. */
export function createGate<Args, Context>(
  framework: Framework<Context, never>,
  policy: WaitPolicy<Args>,
  target: GateTarget,
): Gate<Args, Context> {
  type Call = GateCall<Args, Context>;
  let argsSchema = target.jsonSchema;
  const editing = (args?: Args): Editing => {
    const { editable = [] } = policy;
    if (editable.length > 0 && target.schema) argsSchema ??= jsonSchemaOf(target.schema);
    return { editable, argsSchema, args };
  };
  assertWaitPolicy(policy, target, editing);
  const name = policy.name ?? target.name ?? "";

  const threadOf = (call: Call): string | undefined =>
    runScope.getStore()?.address.threadId ?? framework.currentThreadId(call.context);

  const reader =
    (call: Call): Reader<Reading> =>
    async (answer, { ask }) => {
      if (ask.content?.type === "form" && policy.content) {
        const values = await policy.content(call.args).read(answer);
        return values.ok ? { ok: true, value: { answer: values.value, edit: undefined } } : values;
      }
      const approved = verdictField(ask) === "action" && verdictOf(ask, answer) === "approve";
      const changes = approved ? (answer as ActionAnswer).args : undefined;
      if (!changes) return { ok: true, value: { answer, edit: undefined } };
      const edit = await checkEdit(target.schema, call.input ?? call.args, changes);
      return edit.ok ? { ok: true, value: { answer, edit: edit.value } } : edit;
    };

  async function question(call: Call, place: Place): Promise<Parked | null> {
    const { args } = call;
    if (!(await needsAnswer(policy, args))) return null;
    const merged = mergePolicies([...inheritedPolicies(), policy]);
    const shown = policy.show ? await policy.show(args) : args;
    return mint({
      key: name,
      framework: framework.name,
      place,
      question: { function: name, args: toJson(shown, `The arguments of "${name}"`) },
      source: { function: name },
      policy: merged,
      rules: policy.content
        ? contentRules(policy.content(args))
        : actionRules(merged, editing(args)),
      arguments: digestArguments(args),
      read: reader(call),
    });
  }

  async function runBody(
    call: Call,
    body: () => unknown,
    current: Omit<CurrentWait<unknown>, "threadId">,
  ): Promise<GateOutcome> {
    // With the lease gone, another process may be about to run this same body.
    const scope = runScope.getStore();
    if (scope) {
      assertLeaseHeld(scope.signal);
      scope.signal.throwIfAborted();
    }
    const output = await waitScope.run({ ...current, threadId: threadOf(call) }, body);
    return { status: "returned", output };
  }

  function runUnasked(call: Call, body: (args: Args) => unknown): Promise<GateOutcome> {
    const { args, callId } = call;
    const idempotencyKey =
      callId === undefined
        ? randomUUID()
        : digest(threadOf(call), name, callId, digestArguments(args));
    return runBody(call, () => body(args), { answer: undefined, by: undefined, idempotencyKey });
  }

  async function refuse(refusal: Refusal, args: Args): Promise<GateOutcome> {
    if (!policy.onRefuse) return { status: "refused", output: refusal };
    return { status: "returned", output: await policy.onRefuse(refusal, args) };
  }

  async function runAsync(call: Call, body: (args: Args) => unknown): Promise<GateOutcome> {
    const parked = await question(call, {});
    if (!parked) return runUnasked(call, body);
    const announcers = new CompositeAnnounce(policy.announce ?? [], {
      logger: runScope.getStore()?.logger,
    });
    const described = { name, args: call.args, callId: call.callId, threadId: threadOf(call) };
    return { status: "returned", output: await announceAsync(announcers, described, parked.ask) };
  }

  async function runParking(call: Call, body: (args: Args) => unknown): Promise<GateOutcome> {
    const asked = await askThrough(framework, call.context, {
      key: name,
      ask: (place) => question(call, place),
      read: reader(call),
    });
    switch (asked.status) {
      case "unasked":
        return runUnasked(call, body);
      case "parked":
        return { status: "parked", output: asked.output };
      case "cancelled":
        if (target.kind === "function" && !policy.onRefuse)
          throw new QuestionCancelledError(asked.reason);
        return refuse({ action: "cancelled", reason: asked.reason }, call.args);
      case "answered": {
        const { parked, by, value } = asked;
        if (verdictOf(parked.ask, asked.answer) === "reject" && !policy.alwaysRun) {
          return refuse(asked.answer as Refusal, call.args);
        }
        const shown = isPlainObject(parked.ask.question) ? parked.ask.question.args : undefined;
        const own = restoreArguments(call.args, parked.arguments ?? {}, shown);
        const args = value.edit ? { ...own, ...value.edit } : own;
        return runBody(call, () => body(args), {
          answer: value.answer,
          by,
          idempotencyKey: parked.id,
        });
      }
    }
  }

  const parks = policy.mode !== "async";
  return {
    name,
    run: parks ? runParking : runAsync,
    ask: async (call, place = {}) => (parks ? question(call, place) : null),
    check: async (call, parked, decision) => issuesOf(await judge(parked, decision, reader(call))),
  };
}

async function needsAnswer<Args>({ when }: WaitPolicy<Args>, args: Args): Promise<boolean> {
  try {
    // Only a plain `false` waives the question: a forgotten `return` must not.
    return (await when?.(args)) !== false;
  } catch {
    return true;
  }
}
