import type {
  Decision,
  FrameworkAdapter,
  InvokeRequest,
  Issue,
  RunRequest,
  RunResult,
  ThreadState,
} from "@agent-wait/core";
import { toError, toIssues } from "@agent-wait/core/kit";
import { Command, isCommand, isInvalidResume } from "@langchain/langgraph";
import { isCancellation } from "../journal.ts";
import { abandon } from "./abandon.ts";
import {
  graphOf,
  type Graph,
  type LangGraphConfig,
  type LangGraphRunnable,
  type Runner,
} from "./graph.ts";
import { detached, runGraph, type Run } from "./run.ts";
import { Thread, type LangGraphInterrupt } from "./thread.ts";

type Ran<Result> = RunResult<Result, LangGraphInterrupt>;

/**
 * Lets a `WaitPublisher` run a compiled `StateGraph`, an `entrypoint` or a `createAgent` agent.
 * Every run is on the thread's latest checkpoint, with `durability: "sync"`.
 */
export class LangGraphAdapter<Result = unknown> implements FrameworkAdapter<
  LangGraphConfig,
  Result,
  LangGraphInterrupt
> {
  readonly #runner: Runner;
  readonly #graph: Graph;

  /** @throws `storage_required` if the graph has no checkpointer. */
  constructor(graph: LangGraphRunnable<Result>) {
    this.#graph = graphOf(graph);
    this.#runner = graph as unknown as Runner;
  }

  async pending(threadId: string): Promise<ThreadState<LangGraphInterrupt>> {
    const thread = await Thread.read(this.#graph, threadId);
    return thread ? detached(() => thread.state()) : { status: "unknown", interrupts: [] };
  }

  async invoke(value: unknown, request: InvokeRequest<LangGraphConfig>): Promise<Ran<Result>> {
    // These take up the latest run and begin none, so it still belongs to the same message.
    const takesUp = value === null || value === undefined || isCommand(value);
    const messageId =
      request.messageId ?? (takesUp ? await this.#read(request) : undefined)?.messageId;
    return detached(() => this.#advance(value, { ...request, messageId, continues: false }));
  }

  resume(
    { id, thread, native }: LangGraphInterrupt,
    decision: Decision,
    request: RunRequest<LangGraphConfig>,
  ): Promise<Ran<Result>> {
    const run = {
      ...request,
      messageId: thread.messageId,
      continues: true,
      journal: thread.lendJournal(),
    };
    return detached(async () => {
      if (!native) return this.#answerGate(thread, id, decision, run);
      if (!decision.cancelled) {
        const answer = native.translate(decision.answer);
        if (!answer.ok) return { status: "invalid", issues: answer.issues };
        return this.#answerNative(thread, id, answer.value, run);
      }
      const no = native.decline(decision.cancelled.reason);
      if (no !== undefined) return this.#answerNative(thread, id, no, run);
      await thread.journal.record(id, "decided", decision);
      return this.#conclude(undefined, await this.#read(run));
    });
  }

  async finish(request: RunRequest<LangGraphConfig>): Promise<Ran<Result>> {
    const messageId = (await this.#read(request))?.messageId;
    return detached(() => this.#advance(null, { ...request, messageId, continues: true }));
  }

  #read({ threadId }: RunRequest): Promise<Thread | undefined> {
    return Thread.read(this.#graph, threadId);
  }

  /** Runs the graph until it has nothing left to do but wait. */
  async #advance(input: unknown, run: Run, resent: readonly string[] = []): Promise<Ran<Result>> {
    let result: Result;
    try {
      result = (await runGraph(this.#runner, this.#graph, input, run)) as Result;
    } catch (error) {
      if (isCancellation(toError(error))) return this.#conclude(undefined, await this.#read(run));
      if (!run.signal.aborted && !isInvalidResume(error)) await this.#markFailed(run, error);
      throw error;
    }
    // A crash loses the answer that an `interrupt()` had taken. Only now that it has asked again is
    // it safe to resend: LangGraph gives a repeated answer to the node's next question.
    const thread = await this.#read(run);
    const lost = thread?.sentAnswers.find(([id]) => !resent.includes(id));
    if (!thread || !lost) return this.#conclude(result, thread);
    return this.#answerNative(thread, ...lost, { ...run, journal: undefined }, resent);
  }

  async #answerGate(
    thread: Thread,
    id: string,
    decision: Decision,
    run: Run,
  ): Promise<Ran<Result>> {
    let reached = false;
    const onReach = (): void => void (reached = true);
    const ran = await this.#advance(new Command({ resume: { [id]: decision } }), {
      ...run,
      onReach,
    });
    const open = ran.status === "ran" && ran.state?.interrupts.some((each) => each.id === id);
    if (reached || !open) return ran;
    // A sibling parked the node before this call was made. An answer must be checked by its gate, so
    // it has to come again. A cancellation can wait in the journal.
    if (!decision.cancelled) return { status: "busy" };
    await thread.journal.record(id, "decided", decision);
    return { status: "ran", result: ran.result };
  }

  async #answerNative(
    thread: Thread,
    id: string,
    answer: unknown,
    run: Run,
    resent: readonly string[] = [],
  ): Promise<Ran<Result>> {
    try {
      return await this.#advance(new Command({ resume: { [id]: answer } }), run, [...resent, id]);
    } catch (error) {
      if (!isInvalidResume(error)) throw error;
      await thread.reopen(id);
      return { status: "invalid", issues: issuesOf(error) };
    }
  }

  async #conclude(result: Result | undefined, thread: Thread | undefined): Promise<Ran<Result>> {
    const reason = thread?.abandonedFor;
    if (!thread || reason === undefined) return { status: "ran", result, state: thread?.atRest() };
    await abandon(this.#graph, thread, reason);
    return { status: "ran", result };
  }

  async #markFailed(run: Run, error: unknown): Promise<void> {
    try {
      await (await this.#read(run))?.markFailed(toError(error));
    } catch {
      // The storage is down, and the caller is about to hear why the run failed.
    }
  }
}

function issuesOf(error: unknown): Issue[] {
  const { issues } = Object(error) as { issues?: Parameters<typeof toIssues>[0] };
  return toIssues(issues ?? [toError(error)]);
}
