import {
  assertLeaseHeld,
  isAgentWaitError,
  type Decision,
  type FrameworkAdapter,
  type Interrupt,
  type InvokeRequest,
  type RunRequest,
  type RunResult,
  type ThreadState,
} from "@agent-wait/core";
import { openQuestions, RunParked, StubContext, type RunRecord } from "./stub-run.ts";

/** Holds each thread as JSON text. A `Map` fits. */
export interface StubStorage {
  get(threadId: string): string | undefined;
  set(threadId: string, json: string): unknown;
}

export interface StubResult {
  /** What the agent returned. Absent while it is parked. */
  readonly output?: unknown;
  readonly interrupts: readonly Interrupt[];
}

/** Runs an agent from the top for every message. What it did before is replayed from storage. */
export class StubRunner implements FrameworkAdapter<unknown, StubResult> {
  readonly #agent: (input: never) => unknown;
  readonly #storage: StubStorage;

  constructor(agent: (input: never) => unknown, storage: StubStorage) {
    this.#agent = agent;
    this.#storage = storage;
  }

  async pending(threadId: string): Promise<ThreadState> {
    if (this.#storage.get(threadId) === undefined) return { status: "unknown", interrupts: [] };
    const record = this.#load(threadId);
    return {
      status: record.status,
      interrupts: openQuestions(record),
      messageId: record.messageId,
    };
  }

  async invoke(input: unknown, request: InvokeRequest): Promise<RunResult<StubResult>> {
    const { messageId } = request;
    return this.#run({ status: "unfinished", input, messageId, steps: {}, questions: {} }, request);
  }

  async resume(
    { id }: Interrupt,
    decision: Decision,
    request: RunRequest,
  ): Promise<RunResult<StubResult>> {
    const record = this.#load(request.threadId);
    const question = Object.values(record.questions).find(({ parked }) => parked.id === id);
    if (question) question.decision = decision;
    return this.#run(record, request);
  }

  async finish(request: RunRequest): Promise<RunResult<StubResult>> {
    return this.#run(this.#load(request.threadId), request);
  }

  #load(threadId: string): RunRecord {
    return JSON.parse(this.#storage.get(threadId) ?? "null") as RunRecord;
  }

  async #run(record: RunRecord, request: RunRequest): Promise<RunResult<StubResult>> {
    const save = (): void => {
      assertLeaseHeld(request.signal);
      this.#storage.set(request.threadId, JSON.stringify(record));
    };
    record.status = "unfinished";
    save();
    try {
      const context = new StubContext({ record, request, save });
      const output = await context.enter(() => this.#agent(record.input as never));
      record.status = "finished";
      return { status: "ran", result: { output, interrupts: [] } };
    } catch (error) {
      if (error instanceof RunParked) {
        record.status = "parked";
        return { status: "ran", result: { interrupts: openQuestions(record) } };
      }
      record.status = isAgentWaitError(error, "question_cancelled") ? "finished" : "failed";
      throw error;
    } finally {
      save();
    }
  }
}
