import {
  gatedInterrupt,
  type Interrupt,
  type ThreadState,
  type ThreadStatus,
} from "@agent-wait/core";
import { INTERRUPT, type CheckpointTuple } from "@langchain/langgraph";
import { BOOKKEEPING, ERROR, onThread, RESUME } from "../internals.ts";
import { isCancellation, Journal, type StoredError } from "../journal.ts";
import type { NativeQuestion, Pause } from "../questions/native-question.ts";
import { nativeQuestion } from "../questions/questions.ts";
import type { Graph } from "./graph.ts";
import { messageIdOf } from "./message-id.ts";
import { overriding } from "./overriding.ts";

/** The journal's id for the run as a whole. */
const RUN = "run";

/** An open question, with the thread as it was when the question was read from it. */
export interface LangGraphInterrupt extends Interrupt {
  readonly thread: Thread;
  readonly native: NativeQuestion | undefined;
}

/** What one task has written in this step. A new pause replaces the last; nothing is erased. */
interface TaskRecord {
  pauses: readonly Pause[];
  error?: StoredError;
  resumes?: readonly unknown[];
  done?: true;
}

/**
 * A thread's latest checkpoint, read from its raw writes. `getState` goes on listing a question
 * that has been answered, and misses those of all but one of a node's tasks.
 */
export class Thread {
  readonly id: string;
  readonly messageId: string | undefined;
  readonly journal: Journal;
  readonly #graph: Graph;
  readonly #tuple: CheckpointTuple;
  readonly #tasks = new Map<string, TaskRecord>();
  /** The pauses of every task that has not finished, open or not. */
  readonly #pauses: readonly Pause[];
  #lent = false;

  private constructor(graph: Graph, id: string, tuple: CheckpointTuple, messageId?: string) {
    this.id = id;
    this.messageId = messageId;
    this.journal = new Journal(graph.checkpointer, tuple.config, tuple.pendingWrites);
    this.#graph = graph;
    this.#tuple = tuple;
    for (const [taskId, channel, value] of tuple.pendingWrites ?? []) {
      const task = this.#tasks.get(taskId) ?? { pauses: [] };
      this.#tasks.set(taskId, task);
      if (channel === INTERRUPT) task.pauses = [value].flat() as Pause[];
      else if (channel === ERROR) task.error = value as StoredError;
      else if (channel === RESUME) task.resumes = [value].flat();
      else if (!BOOKKEEPING.has(channel)) task.done = true;
    }
    const listed = this.#stopped.flatMap(({ pauses }) => pauses);
    this.#pauses = [...new Map(listed.map((pause) => [pause.id, pause])).values()];
  }

  static async read(graph: Graph, id: string): Promise<Thread | undefined> {
    const saver = graph.checkpointer;
    const tuple = await saver.getTuple({ configurable: { thread_id: id, checkpoint_ns: "" } });
    return tuple && new Thread(graph, id, tuple, await messageIdOf(saver, tuple));
  }

  get open(): LangGraphInterrupt[] {
    return this.#pauses
      .filter(({ id }) => this.#progress(id) === "open")
      .map((pause) => {
        const parked = this.journal.get(pause.id, "asked");
        if (parked) return { ...gatedInterrupt(parked, pause.id), thread: this, native: undefined };
        const native = nativeQuestion(pause);
        return { ...native.interrupt, thread: this, native };
      });
  }

  /** The answers that were sent to native pauses which are still listed, by id. */
  get sentAnswers(): [id: string, answer: unknown][] {
    return this.#pauses
      .filter(({ id }) => !this.journal.get(id, "asked") && this.#progress(id) === "answered")
      .map(({ id }) => [id, this.#tasks.get(id)?.resumes?.at(-1)]);
  }

  /** The reason of a cancellation that the run cannot get past, once nothing is left to answer. */
  get abandonedFor(): string | undefined {
    if (this.#pauses.some(({ id }) => this.#progress(id) === "open")) return undefined;
    const uncaught = this.#stopped.some(({ error }) => error && isCancellation(error));
    return this.#pauses
      .filter(({ id }) => uncaught || this.#progress(id) === "abandoned")
      .map(({ id }) => this.journal.get(id, "decided")?.cancelled?.reason)
      .find((reason) => reason !== undefined);
  }

  /** The journal, for the first run that asks. After that run it may be out of date. */
  lendJournal(): Journal | undefined {
    if (this.#lent) return undefined;
    this.#lent = true;
    return this.journal;
  }

  /** The state of a thread whose run has just returned, and so has no work left. */
  atRest(): ThreadState<LangGraphInterrupt> {
    const interrupts = this.open;
    const status = interrupts.length > 0 ? "parked" : "finished";
    return { status, interrupts, messageId: this.messageId };
  }

  async state(): Promise<ThreadState<LangGraphInterrupt>> {
    const rest = this.atRest();
    return { ...rest, status: (await this.#trouble()) ?? rest.status };
  }

  /** Some errors, such as the recursion limit, leave no trace and would pass for a crash. */
  async markFailed({ name, message }: StoredError): Promise<void> {
    if ((await this.#trouble()) !== "unfinished") return;
    await this.journal.record(RUN, "threw", { name, message: `The run threw: ${message}` });
  }

  /** Takes back an answer that the pause's own `responseSchema` refused. */
  async reopen(id: string): Promise<void> {
    await this.#graph.checkpointer.putWrites(this.#tuple.config, [[RESUME, []]], id);
  }

  get #stopped(): TaskRecord[] {
    return [...this.#tasks.values()].filter(({ done }) => !done);
  }

  /** A cancelled `interrupt()` is "abandoned": it is closed, and its node goes on waiting. */
  #progress(id: string): "open" | "answered" | "abandoned" {
    const decided = this.journal.get(id, "decided");
    if (this.journal.get(id, "asked")) return decided ? "answered" : "open";
    if (decided) return "abandoned";
    // LangGraph files each answer under its pause's id, though it never reads it back from there.
    return this.#tasks.get(id)?.resumes?.length ? "answered" : "open";
  }

  #isWaiting({ pauses }: TaskRecord): boolean {
    return pauses.length > 0 && pauses.every(({ id }) => this.#progress(id) !== "answered");
  }

  /** Whether a question has its answer, and the call that asked it has not ended. */
  #isUnderWay(id: string): boolean {
    const ended = this.journal.get(id, "returned") ?? this.journal.get(id, "threw");
    return !ended && this.#progress(id) === "answered";
  }

  async #trouble(): Promise<Extract<ThreadStatus, "failed" | "unfinished"> | undefined> {
    // An error stays on record even after its task has been taken up again and has parked.
    const stopped = this.#stopped.filter((task) => !this.#isWaiting(task));
    const errors = stopped.flatMap(({ error }) => error ?? []);
    const final = errors.some((error) => this.journal.isFinal(error));
    if (errors.length > 0 && !final) return "failed";

    const answered = stopped.some(
      ({ pauses, error }) => !error && pauses.some(({ id }) => this.#isUnderWay(id)),
    );
    const hasWork =
      answered || this.abandonedFor !== undefined || (!final && (await this.#hasWork()));
    if (!hasWork) return undefined;
    return this.journal.get(RUN, "threw") ? "failed" : "unfinished";
  }

  /** Whether a node has yet to run, or all have run and the step was never completed. */
  async #hasWork(): Promise<boolean> {
    const read = overriding(this.#graph.checkpointer, { getTuple: this.#getTuple });
    const { tasks } = await this.#graph.getState({ configurable: onThread(this.id, read) });
    const left = tasks.map(({ id }) => this.#tasks.get(id)).filter((task) => !task?.done);
    if (left.length === 0) return tasks.length > 0 && this.#pauses.length === 0;
    return left.some((task) => !task || !this.#isWaiting(task));
  }

  /** Saves `getState` a second read of the latest checkpoint. */
  readonly #getTuple: Graph["checkpointer"]["getTuple"] = async (config) =>
    config.configurable?.checkpoint_id ? this.#graph.checkpointer.getTuple(config) : this.#tuple;
}
