import { AgentWaitError, toError, type Issue } from "../errors.ts";
import { digestArguments } from "../gate/arguments.ts";
import type { Framework } from "../gate/framework.ts";
import { createGate } from "../gate/gate.ts";
import { runScope } from "../gate/run-scope.ts";
import type { GateTarget, WaitPolicy } from "../gate/wait-policy.ts";
import type { Decision, Parked } from "../question/parked.ts";
import { digest } from "../support/digest.ts";
import { toJson } from "../wire/json.ts";
import type { CallResult, HeldQuestion } from "./thread-record.ts";
import { activeRun, type ActiveRun } from "./thread-run.ts";

/** One call of a gated tool. */
export interface HistoryCall<Args> {
  readonly callId: string;
  /** The arguments as the body would get them. */
  readonly args: Args;
  /**
   * An object that the framework shows to the approval hook, to the tool and in its result, such
   * as the run's context. What the gate decided about the call is remembered for as long as it lives.
   */
  readonly anchor: object;
}

export interface CallOutcome {
  /** What the tool returns. */
  readonly output: unknown;
  /** Whether that is the refusal itself, and so not of the tool's own output type. */
  readonly refused: boolean;
}

/** `wait`, for a framework that parks before it calls the tool. */
export interface HistoryGate<Args> {
  /** For the framework's approval hook. True of a call that is parked, whatever `when` says now. */
  needsApproval(call: HistoryCall<Args>): Promise<boolean>;
  /** For the tool. Runs `body` only on this call's own stored decision, and stores its result. */
  run(call: HistoryCall<Args>, body: (args: Args) => unknown): Promise<CallOutcome>;
  /** For `HistoryAdapter.check`. */
  check(question: HeldQuestion, decision: Decision, args: Args): Promise<readonly Issue[]>;
}

interface Verdict {
  readonly parked: Parked | null;
  /** Names the tool and arguments that it was reached for. */
  readonly of: string;
}

/** What `run` knows of a call: the question that it parked on, or that `when` let it through. */
type Standing = HeldQuestion | "waived" | undefined;

const verdicts = new WeakMap<object, Map<string, Verdict>>();

/** The question that a gate made for this call, or `undefined` if the framework paused by itself. */
export function parkedFor(anchor: object, callId: string): Parked | undefined {
  return verdicts.get(anchor)?.get(callId)?.parked ?? undefined;
}

/** Checks `policy`, throwing `invalid_policy`, and builds the gate that a package puts on its tool. */
export function createHistoryGate<Args>(
  framework: string,
  policy: WaitPolicy<Args>,
  target: GateTarget,
): HistoryGate<Args> {
  const gate = createGate(storedDecisions(framework), policy, target);
  const identify = (args: Args): string => digest(gate.name, digestArguments(args));

  return {
    async needsApproval({ callId, args, anchor }) {
      if (heldFor(callId)) return true;
      const parked = await gate.ask({ callId, args, context: undefined });
      const known = verdicts.get(anchor) ?? new Map<string, Verdict>();
      verdicts.set(anchor, known.set(callId, { parked, of: identify(args) }));
      return parked !== null;
    },

    run({ callId, args, anchor }, body) {
      const [run, held] = [activeRun.getStore(), heldFor(callId)];
      const verdict = verdicts.get(anchor)?.get(callId);
      const waived = verdict?.parked === null && verdict.of === identify(args);
      const context = held ?? (waived ? "waived" : undefined);
      const call = async (): Promise<CallOutcome> => {
        run?.signal.throwIfAborted();
        const { status, output } = await gate.run(
          { callId, args, input: held?.input, context },
          body,
        );
        return { output, refused: status === "refused" };
      };
      if (!run || !held?.decision) return call();
      return run.once(held, () => (held.result ? replay(held.result) : record(run, held, call)));
    },

    check: async ({ callId, input, parked }, decision, args) =>
      parked ? gate.check({ callId, args, input, context: undefined }, parked, decision) : [],
  };
}

function heldFor(callId: string): HeldQuestion | undefined {
  return activeRun.getStore()?.questions.find((question) => question.callId === callId);
}

/** Takes answers from the state store alone: nothing in a message or a history can approve a call. */
function storedDecisions(name: string): Framework<Standing, never> {
  return {
    name,
    async interrupt(request, standing) {
      if (standing === "waived") return { status: "unasked" };
      const { parked, decision } = standing ?? {};
      if (parked && decision) return { status: "answered", parked, decision };
      if (!parked && (await request.ask()) === null) return { status: "unasked" };
      // The framework shows this error to the model alone.
      const scope = runScope.getStore();
      const fields = { thread_id: scope?.address.threadId, function: request.key };
      scope?.logger.error(fields, "a gated tool was called with no answer, and did not run");
      throw new AgentWaitError(
        "not_in_run",
        `"${request.key}" needs an answer and was called without one, so it did not run. ` +
          "Answer it through a WaitPublisher, and let no other approval setting override its own.",
      );
    },
    interruptsIn: async () => [],
    currentThreadId: () => undefined,
  };
}

async function record(
  run: ActiveRun<unknown>,
  question: HeldQuestion,
  call: () => Promise<CallOutcome>,
): Promise<CallOutcome> {
  let outcome: CallOutcome;
  let result: CallResult;
  try {
    outcome = await call();
    result = { ...outcome, output: toJson(outcome.output, "The tool's result") };
  } catch (error) {
    // A throw spends the approval. A body that was cut short has no known result, and runs again.
    if (!run.signal.aborted) await run.keep(question, { error: toError(error).message });
    throw error;
  }
  await run.keep(question, result);
  return outcome;
}

async function replay(result: CallResult): Promise<CallOutcome> {
  if ("error" in result) throw new Error(result.error);
  return result;
}
