import {
  readDecision,
  readParked,
  verdictOf,
  type Decision,
  type FrameworkAdapter,
  type InvokeRequest,
  type RunRequest,
  type RunResult,
  type ThreadState,
} from "@agent-wait/core";
import {
  BeforeModelCallEvent,
  BeforeToolCallEvent,
  BeforeToolsEvent,
  HookOrder,
  InterruptResponseContent,
  type AgentResult,
  type InvokeArgs,
  type InvokeOptions,
  type JSONValue,
} from "@strands-agents/sdk";
import { Session, type AgentFactory } from "./session.ts";
import { asStored, type StrandsInterrupt } from "./stored-interrupts.ts";

type Run = RunResult<AgentResult, StrandsInterrupt>;

/** Runs Strands agents, a fresh one for each operation, with a session for each thread. */
export class StrandsAdapter implements FrameworkAdapter<
  InvokeOptions,
  AgentResult,
  StrandsInterrupt
> {
  readonly #createAgent: AgentFactory;

  constructor(createAgent: AgentFactory) {
    this.#createAgent = createAgent;
  }

  async pending(threadId: string): Promise<ThreadState<StrandsInterrupt>> {
    return (await Session.open(this.#createAgent, threadId)).state;
  }

  async invoke(value: unknown, request: InvokeRequest<InvokeOptions>): Promise<Run> {
    const session = await Session.open(this.#createAgent, request.threadId);
    // Input for a paused turn can only be a response, which belongs to the run that paused.
    if (session.interrupts.length === 0) session.note({ message_id: request.messageId ?? null });
    return run(session, value as InvokeArgs, request);
  }

  async resume(
    interrupt: StrandsInterrupt,
    decision: Decision,
    request: RunRequest<InvokeOptions>,
  ): Promise<Run> {
    const { interruptId } = interrupt;
    if (decision.cancelled && interruptId.startsWith("middleware:agentStream:")) {
      const message =
        "Strands cannot stop a middleware that interrupted the whole invocation. Answer it instead";
      return { status: "invalid", issues: [{ path: ["cancelled"], message }] };
    }
    const session = await Session.open(this.#createAgent, request.threadId);
    const response = responseTo(interrupt, decision);
    return run(session, [new InterruptResponseContent({ interruptId, response })], request);
  }

  async finish(request: RunRequest<InvokeOptions>): Promise<Run> {
    const session = await Session.open(this.#createAgent, request.threadId);
    // A paused turn goes on only when it is given a response, so it is given its own again.
    const responses = session.interrupts.flatMap(({ id, response }) =>
      response === undefined ? [] : new InterruptResponseContent({ interruptId: id, response }),
    );
    return run(session, responses, request);
  }
}

/** A native pause that must not go on is given the decision itself, for `stopRefusedCalls` to find. */
function responseTo({ kind, ask }: StrandsInterrupt, decision: Decision): JSONValue {
  if (kind === "gated" || decision.cancelled) return asStored(decision);
  if (kind === "bare") return asStored(decision.answer);
  return verdictOf(ask, decision.answer) === "approve" ? true : asStored(decision);
}

function run(
  session: Session,
  input: InvokeArgs,
  request: RunRequest<InvokeOptions>,
): Promise<Run> {
  return session.savingUntil(request.signal, () => advance(session, input, request));
}

async function advance(
  session: Session,
  input: InvokeArgs,
  request: RunRequest<InvokeOptions>,
): Promise<Run> {
  const { agent } = session;
  const { config, signal, onChunk } = request;
  // Strands stores a session when the invocation ends. That is too late for an answer, which must
  // be stored before its body runs, and for the body's result, which must be before the model is called.
  agent.addHook(BeforeToolsEvent, async () => {
    if (session.interrupts.length > 0) await session.save();
  });
  agent.addHook(BeforeModelCallEvent, () => session.save());
  stopRefusedCalls(session);

  session.note({ phase: "running" });
  let result: AgentResult;
  try {
    const cancelSignal = config?.cancelSignal
      ? AbortSignal.any([config.cancelSignal, signal])
      : signal;
    result = await drain(agent.stream(input, { ...config, cancelSignal }), onChunk);
  } catch (error) {
    session.note({ phase: "failed" });
    await session.save();
    throw error;
  }
  session.note({ phase: "ended" });
  await session.save();
  // Strands ends an aborted run quietly. Its end was not stored, so a redelivery takes it up.
  signal.throwIfAborted();
  return { status: "ran", result, state: session.state };
}

/** Reads refusals from the session and not from this run, so that they hold after a crash. */
function stopRefusedCalls(session: Session): void {
  const refusalAt = (place: string): string | undefined => {
    for (const { id, reason, response } of session.interrupts) {
      const decision = id.includes(place) && !readParked(reason) && readDecision(response);
      if (decision)
        return JSON.stringify(decision.answer ?? { action: "cancelled", ...decision.cancelled });
    }
    return undefined;
  };
  const last = { order: HookOrder.SDK_LAST };
  session.agent.addHook(
    BeforeToolsEvent,
    (event) => {
      event.cancel = refusalAt("hook:beforeTools:") ?? event.cancel;
    },
    last,
  );
  session.agent.addHook(
    BeforeToolCallEvent,
    (event) => {
      event.cancel = refusalAt(`:${event.toolUse.toolUseId}:`) ?? event.cancel;
    },
    last,
  );
}

async function drain(
  events: AsyncGenerator<unknown, AgentResult | undefined>,
  onChunk: RunRequest["onChunk"],
): Promise<AgentResult> {
  try {
    for (;;) {
      const next = await events.next();
      if (next.done) return next.value as AgentResult;
      await onChunk?.(next.value);
    }
  } finally {
    await events.return(undefined);
  }
}
