import { AgentWaitError, type Decision, type Issue, type RunRequest } from "@agent-wait/core";
import {
  HistoryAdapter,
  type HeldQuestion,
  type HistoryOptions,
  type RunEnd,
  type ThreadRun,
  type ThreadSnapshot,
} from "@agent-wait/core/history";
import { MissingToolResultsError, type Agent, type ModelMessage, type ToolSet } from "ai";
import { Checkpoints } from "./checkpoints.ts";
import { closeCalls, findCall, messagesOf, revive, withParts } from "./history.ts";
import { stopOf } from "./questions.ts";
import { decisionIssues, replyParts } from "./replies.ts";
import { FRAMEWORK, runningTools } from "./wait.ts";

/** A `ToolLoopAgent`, or any other `Agent` that takes the same call options. */
export interface AiSdkAgent {
  readonly tools: ToolSet | undefined;
  generate(call: never): PromiseLike<unknown>;
  stream(call: never): PromiseLike<unknown>;
}

/** The agent's own call options, less those that the adapter sets. */
export type AiSdkConfig<Of extends AiSdkAgent> = Omit<
  Parameters<Of["stream"]>[0],
  "prompt" | "messages" | "abortSignal"
>;

/** What `generate` gives, or with `onChunk`, what `stream` does. */
export type AiSdkRunResult<Of extends AiSdkAgent> = Awaited<ReturnType<Of["generate" | "stream"]>>;

type LooseAgent = Agent<never, ToolSet>;
type Call = Parameters<LooseAgent["stream"]>[0];
type OnChunk = RunRequest["onChunk"];
type Messages = ModelMessage[];

/** Runs an AI SDK agent for a `WaitPublisher`, and keeps each thread's messages in `store`. */
export class AiSdkAdapter<Of extends AiSdkAgent = AiSdkAgent> extends HistoryAdapter<
  Messages,
  AiSdkConfig<Of>,
  AiSdkRunResult<Of>
> {
  readonly #agent: LooseAgent;
  readonly #tools: ToolSet;

  constructor(agent: Of, options: HistoryOptions) {
    super(FRAMEWORK, options);
    if (typeof agent?.generate !== "function") {
      const message =
        "AiSdkAdapter takes an agent. Give the settings of generateText() to new ToolLoopAgent().";
      throw new AgentWaitError("invalid_options", message);
    }
    this.#agent = agent as unknown as LooseAgent;
    this.#tools = agent.tools ?? {};
  }

  protected async begin(input: unknown, previous?: ThreadSnapshot<Messages>): Promise<Messages> {
    const added = messagesOf(input);
    const { history = [], questions = [] } = previous ?? {};
    const setting = { history, tools: this.#tools };
    const replies = await Promise.all(questions.map((held) => replyParts(held, setting)));
    const reason = "The run was interrupted, and no result of this call was recorded.";
    return [...closeCalls(withParts(history, replies.flat()), reason), ...added];
  }

  protected check(
    question: HeldQuestion,
    decision: Decision,
    { history }: { readonly history: Messages },
  ): Promise<readonly Issue[]> {
    return decisionIssues(question, decision, { history, tools: this.#tools });
  }

  protected async run(
    thread: ThreadRun<Messages>,
    { threadId, config, onChunk, clock }: RunRequest<AiSdkConfig<Of>>,
  ): Promise<RunEnd<Messages, AiSdkRunResult<Of>> | undefined> {
    const tools = this.#tools;
    const checkpoints = new Checkpoints(thread, tools);
    // The SDK reads answers from the last message only, so they all go in one.
    const replies = await checkpoints.replies(thread.questions);
    const history = replies.length > 0 ? await revive(thread.history, tools) : thread.history;
    const messages = withParts(history, replies);
    const open = thread.questions.filter(({ decision }) => !decision);

    const own = (config ?? {}) as Partial<Call>;
    const call = {
      ...own,
      messages,
      abortSignal: thread.signal,
      async onToolExecutionEnd(event) {
        await checkpoints.callEnded(event.toolOutput);
        await own.onToolExecutionEnd?.(event);
      },
      async onStepStart(event) {
        await checkpoints.stepStarting(event.steps);
        await own.onStepStart?.(event);
      },
    } as Call;

    if (open.length > 0) {
      // A call that the provider runs leaves no gap, so nothing would keep the model from going on.
      const hasGap = open.some(({ callId }) => !findCall(history, callId).call.providerExecuted);
      if (!hasGap) return undefined;
      await runningTools.run(tools, () => this.#runAnswered(call, thread.signal, onChunk));
      return undefined;
    }
    const result = await runningTools.run(tools, () =>
      onChunk ? this.#stream(call, onChunk) : this.#agent.generate(call),
    );
    const stop = await stopOf(result, { threadId, messages, tools, askedAt: clock.now() });
    return { ...stop, result: result as AiSdkRunResult<Of> };
  }

  /** The SDK runs the approved calls, and then refuses to show the model those that still wait. */
  async #runAnswered(call: Call, signal: AbortSignal, onChunk: OnChunk): Promise<void> {
    const chunks: unknown[] = [];
    // A `prepareStep` that drops the waiting calls from the messages would get past that refusal.
    const beforeModel = new AbortController();
    try {
      await this.#agent.generate({
        ...call,
        abortSignal: AbortSignal.any([signal, beforeModel.signal]),
        onStepStart: () => beforeModel.abort(),
        onToolExecutionEnd(event) {
          chunks.push(event.toolOutput);
          return call.onToolExecutionEnd?.(event);
        },
      });
    } catch (error) {
      if (!MissingToolResultsError.isInstance(error) && !beforeModel.signal.aborted) throw error;
    }
    for (const chunk of chunks) await onChunk?.(chunk);
  }

  async #stream(call: Call, onChunk: NonNullable<OnChunk>) {
    const result = await this.#agent.stream(call);
    for await (const chunk of result.stream) {
      await onChunk(chunk);
      // A stream reports a failure as a chunk, and then ends as if all were well.
      if (chunk.type === "error") throw chunk.error;
      if (chunk.type === "abort") throw new DOMException(chunk.reason, "AbortError");
    }
    return result;
  }
}
