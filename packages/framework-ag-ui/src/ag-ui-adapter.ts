import { randomUUID } from "node:crypto";
import type { AbstractAgent, RunAgentParameters, RunAgentResult } from "@ag-ui/client";
import { EventType, type BaseEvent, type ToolCallResultEvent } from "@ag-ui/core";
import { AgentWaitError, type Decision, type Issue, type RunRequest } from "@agent-wait/core";
import {
  HistoryAdapter,
  type HeldQuestion,
  type HistoryOptions,
  type RunEnd,
  type ThreadRun,
  type ThreadSnapshot,
} from "@agent-wait/core/history";
import { closingMessages, messagesOf, remoteOf, type AgUiHistory } from "./history.ts";
import { FRAMEWORK, questionOf } from "./questions.ts";
import { decisionIssues, resumeEntry } from "./replies.ts";
import { runRemote } from "./run-remote.ts";

/** Sent with one run, and not stored. */
export type AgUiConfig = Pick<RunAgentParameters, "tools" | "context" | "forwardedProps">;

/**
 * Runs an agent in another process for a `WaitPublisher`, and keeps each thread's messages and
 * state in `store`. `agent` is cloned for each run; its own messages and state begin a new thread.
 */
export class AgUiAdapter extends HistoryAdapter<AgUiHistory, AgUiConfig, RunAgentResult> {
  readonly #agent: AbstractAgent;

  constructor(agent: AbstractAgent, options: HistoryOptions) {
    super(FRAMEWORK, options);
    if (typeof agent?.runAgent !== "function") {
      const message =
        "AgUiAdapter takes an agent of @ag-ui/client, such as new HttpAgent({ url }).";
      throw new AgentWaitError("invalid_options", message);
    }
    this.#agent = agent;
  }

  protected begin(input: unknown, previous?: ThreadSnapshot<AgUiHistory>): AgUiHistory {
    const { messages, state } = previous?.history ?? this.#agent;
    const closing = previous ? closingMessages(previous.history, previous.questions) : [];
    return { messages: [...messages, ...closing, ...messagesOf(input)], state, interrupts: [] };
  }

  protected check(
    question: HeldQuestion,
    decision: Decision,
    { history, request }: { history: AgUiHistory; request: RunRequest<AgUiConfig> },
  ): Issue[] {
    return decisionIssues(question, decision, { history, now: new Date(request.clock.now()) });
  }

  protected async run(
    thread: ThreadRun<AgUiHistory>,
    { threadId, config, onChunk, clock }: RunRequest<AgUiConfig>,
  ): Promise<RunEnd<AgUiHistory, RunAgentResult> | undefined> {
    const { history, questions, signal } = thread;
    const setting = { history, now: new Date(clock.now()) };
    const resume = questions.flatMap((question) =>
      question.decision ? [resumeEntry(question, question.decision, setting)] : [],
    );
    // The protocol has no partial resume.
    if (resume.length < questions.length) return undefined;

    const agent = this.#agent.clone() as AbstractAgent;
    agent.threadId = threadId;
    agent.messages = [...history.messages];
    agent.state = history.state;
    agent.pendingInterrupts = [];
    const runId = randomUUID();
    const { result, interrupts } = await runRemote(agent, {
      parameters: { ...config, runId, resume: resume.length > 0 ? resume : undefined },
      signal,
      async onEvent(event) {
        if (isToolResult(event)) await keepResult(thread, event);
        await onChunk?.(event);
      },
    });

    const { messages, state } = agent;
    const facts = { threadId, runId, messages, askedAt: clock.now() };
    // One entry answers an id, so two interrupts that share one cannot be told apart.
    if (new Set(interrupts.map(({ id }) => id)).size < interrupts.length) {
      const message = "The remote agent gave two interrupts the same id. Give each its own.";
      throw new AgentWaitError("unsupported", message);
    }
    return {
      result,
      history: { messages, state, interrupts },
      questions: interrupts.map((remote) => questionOf(remote, facts)),
    };
  }
}

/** Once an answered call's result is in the history, a retry sends that in place of its answer. */
async function keepResult(
  thread: ThreadRun<AgUiHistory>,
  { messageId: id, toolCallId, content }: ToolCallResultEvent,
): Promise<void> {
  const { history, questions } = thread;
  const settled = questions.filter((held) => remoteOf(history, held).toolCallId === toolCallId);
  if (settled.length === 0) return;
  const messages = [...history.messages, { id, role: "tool", toolCallId, content } as const];
  await thread.checkpoint({ ...history, messages }, settled);
}

function isToolResult(event: BaseEvent): event is ToolCallResultEvent {
  return event.type === EventType.TOOL_CALL_RESULT;
}
