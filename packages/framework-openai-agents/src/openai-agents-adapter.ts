import { AgentWaitError, type Decision, type Issue, type RunRequest } from "@agent-wait/core";
import {
  HistoryAdapter,
  type HeldQuestion,
  type HistoryOptions,
  type RunEnd,
  type ThreadRun,
  type ThreadSnapshot,
} from "@agent-wait/core/history";
import {
  Agent,
  Runner,
  type CallModelInputFilter,
  type NonStreamRunOptions,
  type RunResult,
  type StreamedRunResult,
} from "@openai/agents";
import {
  applyDecision,
  assertApplied,
  decisionIssues,
  returnMalformed,
  staysParked,
} from "./decisions.ts";
import {
  checkpointOf,
  historyFor,
  stateOf,
  type AnyAgent,
  type OpenAIAgentsHistory,
  type State,
} from "./history.ts";
import { carryOver, stopOf } from "./questions.ts";
import { FRAMEWORK } from "./wait.ts";

type ContextOf<Of> = Of extends Agent<infer Context, infer _Output> ? Context : never;

const OTHER_MEMORIES = ["session", "conversationId", "previousResponseId"] as const;

export interface OpenAIAgentsOptions extends HistoryOptions {
  /** Carries the run's configuration and hooks. By default, `new Runner()`. */
  readonly runner?: Runner | undefined;
}

/** The options of `run`, less those that the adapter sets and those that keep a history elsewhere. */
export type OpenAIAgentsConfig<Of extends AnyAgent = AnyAgent> = Omit<
  NonStreamRunOptions<ContextOf<Of>, Of>,
  "stream" | "signal" | "sessionInputCallback" | (typeof OTHER_MEMORIES)[number]
>;

/** What `run` gives: with `onChunk`, a stream that has ended. */
export type OpenAIAgentsResult<Of extends AnyAgent = AnyAgent, Context = ContextOf<Of>> =
  | RunResult<Context, Of>
  | StreamedRunResult<Context, Of>;

type Options = NonStreamRunOptions<unknown>;

/** Runs an agent for a `WaitPublisher`, and keeps each thread's items and parked run in `store`. */
export class OpenAIAgentsAdapter<Of extends AnyAgent = AnyAgent> extends HistoryAdapter<
  OpenAIAgentsHistory,
  OpenAIAgentsConfig<Of>,
  OpenAIAgentsResult<Of>
> {
  readonly #agent: AnyAgent;
  readonly #runner: Runner;

  constructor(agent: Of, options: OpenAIAgentsOptions) {
    super(FRAMEWORK, options);
    if (!(agent instanceof Agent)) {
      const message = "OpenAIAgentsAdapter takes the Agent that each run starts with.";
      throw new AgentWaitError("invalid_options", message);
    }
    this.#agent = agent;
    this.#runner = options.runner ?? new Runner();
  }

  protected begin(
    input: unknown,
    previous: ThreadSnapshot<OpenAIAgentsHistory> | undefined,
  ): OpenAIAgentsHistory {
    return historyFor(input, previous);
  }

  // A run that cannot be restored, as after an agent was renamed, throws here and spends nothing.
  protected async check(
    question: HeldQuestion,
    decision: Decision,
    at: { readonly history: OpenAIAgentsHistory; readonly request: RunRequest },
  ): Promise<readonly Issue[]> {
    const { context } = optionsOf(at.request.config);
    return decisionIssues(await stateOf(this.#agent, at.history, context), question, decision);
  }

  protected async run(
    thread: ThreadRun<OpenAIAgentsHistory>,
    { threadId, config, onChunk, clock }: RunRequest<OpenAIAgentsConfig<Of>>,
  ): Promise<RunEnd<OpenAIAgentsHistory, OpenAIAgentsResult<Of>> | undefined> {
    const { context, ...own } = optionsOf(config);
    const state = await stateOf(this.#agent, thread.history, context);
    const open = thread.questions.filter(({ decision }) => !decision);
    if (!open.every((question) => staysParked(state, question))) return undefined;
    for (const question of thread.questions) applyDecision(state, question);
    carryOver(state, open);

    const filter = own.callModelInputFilter ?? this.#runner.config.callModelInputFilter;
    const callModelInputFilter = checkpointing(thread, state, filter);
    const options = { ...own, signal: thread.signal, callModelInputFilter };
    const malformed = new Set<string>();
    let result;
    do result = await this.#run(state, options, onChunk);
    while (returnMalformed(state, malformed));

    assertApplied(state, thread.questions);
    const stop = await stopOf(state, { threadId, askedAt: clock.now() });
    return { ...stop, result: result as OpenAIAgentsResult<Of> };
  }

  async #run(state: State, options: Options, onChunk: RunRequest["onChunk"]): Promise<unknown> {
    if (!onChunk) return this.#runner.run(this.#agent, state, { ...options, stream: false });
    const result = await this.#runner.run(this.#agent, state, { ...options, stream: true });
    for await (const event of result) await onChunk(event);
    await result.completed;
    // An aborted stream ends as if all were well.
    options.signal?.throwIfAborted();
    return result;
  }
}

function optionsOf(config: unknown): Options {
  const options = (config ?? {}) as Options;
  const other = OTHER_MEMORIES.find((name) => options[name] !== undefined);
  if (!other) return options;
  const message = `The adapter keeps each thread's history in its store. Remove \`${other}\` from \`config\`.`;
  throw new AgentWaitError("invalid_options", message);
}

/** Stores the run before each call of the model. This filter is the only hook that the SDK awaits there. */
function checkpointing(
  thread: ThreadRun<OpenAIAgentsHistory>,
  state: State,
  own: CallModelInputFilter | undefined,
): CallModelInputFilter {
  // On the first turn the input guardrails may still be running, and the SDK would not restore it.
  let isFirstTurn = thread.history.state === undefined;
  const filter: CallModelInputFilter = async (call) => {
    if (!isFirstTurn) await thread.checkpoint(checkpointOf(state), thread.questions);
    isFirstTurn = false;
    carryOver(state, []);
    return own ? own(call) : call.modelData;
  };
  // A filter may carry settings, such as `preserveInputIdentity`.
  return Object.assign(filter, own);
}
