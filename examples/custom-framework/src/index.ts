// All that it takes to put agent-wait on Errand.
import {
  assertLeaseHeld,
  bareInterrupt,
  createGate,
  createPublishInterrupts,
  gatedInterrupt,
  readDecision,
  readParked,
  type Decision,
  type Framework,
  type FrameworkAdapter,
  type Interrupt,
  type InvokeRequest,
  type PublishInterrupts,
  type RunRequest,
  type RunResult,
  type StandardSchema,
  type ThreadState,
  type WaitPolicy,
} from "@agent-wait/core";
import {
  isWaiting,
  type Errand,
  type RunOptions,
  type Session,
  type Tool,
  type ToolContext,
} from "./errand.ts";

interface ErrandInterrupt extends Interrupt {
  readonly callId: string;
}

const framework: Framework<ToolContext, Session> = {
  name: "errand",
  async interrupt(request, context) {
    const { payload, response } = context.call.paused ?? {};
    // A call that has parked keeps its question, whatever the policy says now.
    const parked = readParked(payload) ?? (await request.ask());
    if (!parked) return { status: "unasked" };
    const decision = readDecision(response);
    if (decision && (await request.check(parked, decision)).length === 0) {
      return { status: "answered", parked, decision };
    }
    return context.pause(parked);
  },
  interruptsIn: async (session) => openIn(session),
  currentThreadId: (context) => context.sessionId,
};

/** Makes each call of `tool` wait for an answer. */
export function wait<Args>(
  policy: WaitPolicy<NoInfer<Args>>,
  tool: Tool<Args> & { readonly schema: StandardSchema },
): Tool<Args> {
  const { name, schema } = tool;
  const gate = createGate(framework, policy, { name, schema, kind: "tool" });
  return {
    ...tool,
    async run(args, context) {
      const call = { args, input: context.call.args, callId: context.call.id, context };
      return (await gate.run(call, (approved) => tool.run(approved, context))).output;
    },
  };
}

export const publishInterrupts: PublishInterrupts<Session> = createPublishInterrupts(framework);

const STATUS = {
  running: "unfinished",
  paused: "parked",
  failed: "failed",
  done: "finished",
} as const;

type Ran = Promise<RunResult<Session, ErrandInterrupt>>;

export class ErrandAdapter implements FrameworkAdapter<unknown, Session, ErrandInterrupt> {
  readonly #agent: Errand;

  constructor(agent: Errand) {
    this.#agent = agent;
  }

  async pending(threadId: string): Promise<ThreadState<ErrandInterrupt>> {
    const session = this.#agent.load(threadId);
    if (!session) return { status: "unknown", interrupts: [] };
    return {
      status: STATUS[session.status],
      interrupts: openIn(session),
      messageId: session.label,
    };
  }

  async invoke(value: unknown, request: InvokeRequest): Ran {
    const options = { ...optionsFor(request), label: request.messageId };
    return {
      status: "ran",
      result: await this.#agent.send(request.threadId, String(value), options),
    };
  }

  resume({ callId, parked }: ErrandInterrupt, decision: Decision, request: RunRequest): Ran {
    // A tool that paused by itself expects the plain answer.
    const bare = decision.cancelled ? { cancelled: decision.cancelled } : decision.answer;
    return this.#proceed({ [callId]: parked ? decision : bare }, request);
  }

  finish(request: RunRequest): Ran {
    return this.#proceed({}, request);
  }

  async #proceed(responses: Record<string, unknown>, request: RunRequest): Ran {
    return {
      status: "ran",
      result: await this.#agent.proceed(request.threadId, responses, optionsFor(request)),
    };
  }
}

function optionsFor({ signal, onChunk }: RunRequest): RunOptions {
  // A process that wakes from a stall must not save over what the thread's next holder has done.
  return { signal, onProgress: onChunk, beforeSave: () => assertLeaseHeld(signal) };
}

function openIn({ calls }: Session): ErrandInterrupt[] {
  return calls.filter(isWaiting).map(({ id, paused }) => {
    const value = paused?.payload;
    const parked = readParked(value);
    const pause = { id: paused?.id ?? id, framework: framework.name, value };
    return { ...(parked ? gatedInterrupt(parked) : bareInterrupt(pause)), callId: id };
  });
}
