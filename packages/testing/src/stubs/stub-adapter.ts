import { randomUUID } from "node:crypto";
import {
  approvalInterrupt,
  bareInterrupt,
  type ApprovalPause,
  type BarePause,
  type Decision,
  type FrameworkAdapter,
  type Interrupt,
  type InvokeRequest,
  type RunRequest,
  type RunResult,
  type ThreadState,
} from "@agent-wait/core";

type Described<Pause> = Omit<Pause, "id" | "framework" | "askedAt"> & {
  /** The `question_id`. Random by default. */
  readonly id?: string;
};

/** A call to approve, as `{ name, args }`, or a bare question, as `{ value }`. */
export type StubQuestion = Described<ApprovalPause> | Described<BarePause>;

/** Something that the publisher asked the adapter to do. */
export type StubCall = { readonly threadId: string } & (
  | { readonly method: "invoke"; readonly value: unknown }
  | { readonly method: "resume"; readonly questionId: string; readonly decision: Decision }
  | { readonly method: "finish" }
);

interface Ending {
  readonly questions?: readonly StubQuestion[];
  readonly result?: unknown;
  readonly error?: Error;
  readonly busy?: true;
}

/**
 * An adapter with no agent behind it: the test says how each run ends. The `will…` calls queue up,
 * one for each run on any thread. A run with nothing queued asks nothing new.
 */
export class StubAdapter implements FrameworkAdapter {
  /** Every run, oldest first. A run that was `busy` is not one. */
  readonly calls: StubCall[] = [];
  readonly #endings: Ending[] = [];
  readonly #threads = new Map<string, ThreadState>();

  /** The next run parks on these, beside any that are still open. */
  willPark(...questions: readonly StubQuestion[]): this {
    return this.#queue({ questions });
  }

  /** The next run ends with this `result`. */
  willFinish(result: unknown): this {
    return this.#queue({ result });
  }

  /** The next run takes its input or answer, then throws and leaves the thread `failed`. */
  willThrow(error: Error): this {
    return this.#queue({ error });
  }

  /** The next run finds that the framework holds its own lease, and changes nothing. */
  willBeBusy(): this {
    return this.#queue({ busy: true });
  }

  async pending(threadId: string): Promise<ThreadState> {
    return this.#threads.get(threadId) ?? { status: "unknown", interrupts: [] };
  }

  async invoke(value: unknown, request: InvokeRequest): Promise<RunResult> {
    const { threadId, messageId } = request;
    return this.#run({ method: "invoke", threadId, value }, request, { interrupts: [], messageId });
  }

  async resume({ id }: Interrupt, decision: Decision, request: RunRequest): Promise<RunResult> {
    const { threadId } = request;
    const { interrupts, messageId } = await this.pending(threadId);
    const rest = { interrupts: interrupts.filter((each) => each.id !== id), messageId };
    return this.#run({ method: "resume", threadId, questionId: id, decision }, request, rest);
  }

  async finish(request: RunRequest): Promise<RunResult> {
    const { threadId } = request;
    return this.#run({ method: "finish", threadId }, request, await this.pending(threadId));
  }

  #queue(ending: Ending): this {
    this.#endings.push(ending);
    return this;
  }

  #run(call: StubCall, { clock }: RunRequest, kept: Omit<ThreadState, "status">): RunResult {
    const { questions = [], result, error, busy } = this.#endings.shift() ?? {};
    if (busy) return { status: "busy" };
    this.calls.push(call);
    const asked = questions.map((question) => toInterrupt(question, clock.now()));
    const interrupts = [...kept.interrupts, ...asked];
    const idle = interrupts.length > 0 ? "parked" : "finished";
    this.#threads.set(call.threadId, { ...kept, status: error ? "failed" : idle, interrupts });
    if (error) throw error;
    return { status: "ran", result };
  }
}

function toInterrupt(question: StubQuestion, askedAt: number): Interrupt {
  const pause = { ...question, id: question.id ?? randomUUID(), framework: "stub", askedAt };
  return "value" in pause ? bareInterrupt(pause) : approvalInterrupt(pause);
}
