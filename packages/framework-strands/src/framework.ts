import {
  AgentWaitError,
  createPublishInterrupts,
  decide,
  readDecision,
  readParked,
  type Framework,
  type Interruption,
  type InterruptRequest,
  type PublishInterrupts,
} from "@agent-wait/core";
import type { AgentResult, JSONValue, ToolContext } from "@strands-agents/sdk";
import {
  asStored,
  FRAMEWORK,
  interruptStateOf,
  toInterrupt,
  type StoredInterrupt,
} from "./stored-interrupts.ts";

// Keyed by the context's `interrupt`, which is made afresh for each execution of a call.
const occurrences = new WeakMap<object, Map<string, number>>();

export const strands: Framework<ToolContext | undefined, AgentResult> = {
  name: FRAMEWORK,

  async interrupt(request, context) {
    if (context) return interruptCall(request, context);
    if (!(await request.ask())) return { status: "unasked" };
    const message = `"${request.key}" needs an answer, and a direct call cannot park. Let an agent call it.`;
    throw new AgentWaitError("not_in_run", message);
  },

  interruptsIn: async ({ interrupts = [], lastMessage }, threadId) =>
    interrupts.map((stored) => toInterrupt(stored, threadId, lastMessage)),

  currentThreadId: (context) => context?.agent.sessionId,
};

/** Announces what an `AgentResult` is parked on. Call it after the run, once its session is stored. */
export const publishInterrupts: PublishInterrupts<AgentResult> = createPublishInterrupts(strands);

/** The interrupt of this name that an earlier execution of the call left. */
export function storedInterrupt(context: ToolContext, name: string): StoredInterrupt | undefined {
  return interruptStateOf(context.agent).interrupts[`tool:${context.toolUse.toolUseId}:${name}`];
}

async function interruptCall(
  request: InterruptRequest,
  context: ToolContext,
): Promise<Interruption> {
  const occurrence = nextOccurrence(context, request.key);
  const nameOf = (attempt: number): string => `agent-wait:${request.key}:${occurrence}:${attempt}`;
  const parked =
    readParked(storedInterrupt(context, nameOf(0))?.reason) ??
    (await request.ask({ namespace: context.toolUse.name, occurrence }));
  if (!parked) return { status: "unasked" };

  // Strands never forgets a response. After one that does not count, the same value parks under
  // the next name, and so keeps its question id.
  for (let attempt = 0; ; attempt++) {
    const response: JSONValue = context.interrupt({
      name: nameOf(attempt),
      reason: asStored(parked),
    });
    if (storedInterrupt(context, nameOf(attempt + 1))) continue;
    const decision = readDecision(response) ?? decide(parked, { answer: response });
    if ((await request.check(parked, decision)).length > 0) continue;
    assertOwnCallId(context);
    return { status: "answered", parked, decision };
  }
}

function nextOccurrence(context: ToolContext, key: string): number {
  // oxlint-disable-next-line typescript/unbound-method -- used as a key, never called
  const execution = context.interrupt;
  const counts = occurrences.get(execution) ?? new Map<string, number>();
  const occurrence = counts.get(key) ?? 0;
  occurrences.set(execution, counts.set(key, occurrence + 1));
  return occurrence;
}

/** Two calls of one turn with the same id share an interrupt, so one answer would run both. */
function assertOwnCallId({ agent, toolUse }: ToolContext): void {
  const turn = interruptStateOf(agent).pendingToolExecution?.assistantMessageData.content ?? [];
  const calls = turn.filter(
    (block) => "toolUse" in block && block.toolUse.toolUseId === toolUse.toolUseId,
  );
  if (calls.length <= 1) return;
  const message =
    "Several calls in this turn have the same id, so none was run. Make each call again.";
  throw new AgentWaitError("unsupported", message);
}
