import type { Issue } from "../errors.ts";
import type {
  FrameworkAdapter,
  InvokeRequest,
  RunRequest,
  RunResult,
  ThreadState,
} from "../publisher/framework-adapter.ts";
import type { Decision } from "../question/parked.ts";
import { StoredThread, type Change } from "./stored-thread.ts";
import { toStateStore, type StateStore, type StoreOption } from "./stores/state-store.ts";
import { isOpen, stateOf, type CallQuestion, type HeldQuestion } from "./thread-record.ts";
import { activeRun, ActiveRun, type ThreadRun } from "./thread-run.ts";

export interface HistoryOptions {
  /** Where this agent's threads are kept. Do not share it with another agent. */
  readonly store: StoreOption;
}

/** A thread as it is stored. */
export type ThreadSnapshot<History> = Pick<ThreadRun<History>, "history" | "questions">;

/** Where a run stopped. `History` is whatever the framework needs to go on, as plain JSON. */
export interface Stop<History> {
  readonly history: History;
  /** All that it is parked on. A call whose question is still open keeps the stored question. */
  readonly questions: readonly CallQuestion[];
}

export interface RunEnd<History, Result> extends Stop<History> {
  /** The framework's own result, untouched. */
  readonly result: Result;
}

/**
 * The adapter of a framework that leaves the history to its host. It does all the storing: the
 * input or the decision before a run, and where the run stopped before it reports success. A
 * subclass only calls the framework.
 */
export abstract class HistoryAdapter<History, Config, Result> implements FrameworkAdapter<
  Config,
  Result,
  HeldQuestion
> {
  readonly #framework: string;
  readonly #store: StateStore;

  constructor(framework: string, options: HistoryOptions) {
    this.#framework = framework;
    this.#store = toStateStore(options?.store);
  }

  /**
   * The history that a new run starts from, or a throw if `input` is not valid. Any questions that
   * `previous` still holds, after a run that failed, are dropped: close their calls here.
   */
  protected abstract begin(
    input: unknown,
    previous: ThreadSnapshot<History> | undefined,
  ): History | Promise<History>;

  /**
   * Runs the framework from `thread.history`, applying every decision in `thread.questions`. It
   * is called alike for a start, an answer and a recovery. Give `undefined` if the run cannot go
   * on until more answers are in.
   */
  protected abstract run(
    thread: ThreadRun<History>,
    request: RunRequest<Config>,
  ): Promise<RunEnd<History, Result> | undefined>;

  /** Why a decision may not be stored; empty if it may. For a gated call, ask its gate. */
  protected abstract check(
    question: HeldQuestion,
    decision: Decision,
    context: { readonly history: History; readonly request: RunRequest<Config> },
  ): readonly Issue[] | Promise<readonly Issue[]>;

  /** The stored history, or `undefined` for an unknown thread. */
  async history(threadId: string): Promise<History | undefined> {
    return (await this.#load(threadId)).record?.history;
  }

  /** Deletes a thread, whatever it waits on. Later replies to it are `stale`. */
  forget(threadId: string): Promise<void> {
    return this.#store.remove(threadId);
  }

  async pending(threadId: string): Promise<ThreadState<HeldQuestion>> {
    return stateOf((await this.#load(threadId)).record);
  }

  async invoke(
    value: unknown,
    request: InvokeRequest<Config>,
  ): Promise<RunResult<Result, HeldQuestion>> {
    const thread = await this.#load(request.threadId);
    const history = await this.begin(value, thread.record);
    return this.#advance(thread, { history, questions: [], messageId: request.messageId }, request);
  }

  async resume(
    interrupt: HeldQuestion,
    decision: Decision,
    request: RunRequest<Config>,
  ): Promise<RunResult<Result, HeldQuestion>> {
    const thread = await this.#load(request.threadId);
    const { record } = thread;
    const question = record?.questions.find((held) => held.id === interrupt.id && isOpen(held));
    // It was open a moment ago, so another process is at work on the thread.
    if (!record || !question) return { status: "busy" };

    const issues = await this.check(question, decision, { history: record.history, request });
    if (issues.length > 0) return { status: "invalid", issues };
    const questions = record.questions.map((held) =>
      held === question ? { ...held, decision } : held,
    );
    return this.#advance(thread, { questions }, request);
  }

  async finish(request: RunRequest<Config>): Promise<RunResult<Result, HeldQuestion>> {
    const thread = await this.#load(request.threadId);
    if (!thread.record || thread.record.status === "idle") return { status: "busy" };
    return this.#advance(thread, {}, request);
  }

  async #advance(
    thread: StoredThread<History>,
    change: Change<History>,
    request: RunRequest<Config>,
  ): Promise<RunResult<Result, HeldQuestion>> {
    await thread.update({ ...change, status: "running" });
    const run = new ActiveRun(thread, request.signal);
    let end: RunEnd<History, Result> | undefined;
    try {
      end = await activeRun.run(run, () => this.run(run, request));
      run.signal.throwIfAborted();
    } catch (error) {
      await run.stop(error);
      // If this write fails too, the thread stays `running`, and is recovered all the same.
      await thread.update({ status: "failed" }).catch(() => {});
      throw run.signal.reason;
    }
    const stillOpen = run.questions.filter(isOpen);
    const stop = end && {
      history: end.history,
      questions: end.questions.map(
        (asked) => stillOpen.find(({ callId }) => callId === asked.callId) ?? asked,
      ),
    };
    await thread.update({ ...stop, status: "idle" });
    return { status: "ran", result: end?.result, state: stateOf(thread.record) };
  }

  #load(threadId: string): Promise<StoredThread<History>> {
    return StoredThread.load({ store: this.#store, framework: this.#framework, threadId });
  }
}
