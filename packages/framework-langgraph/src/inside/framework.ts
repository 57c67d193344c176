import {
  AgentWaitError,
  decide,
  readDecision,
  type Framework,
  type Interruption,
  type InterruptRequest,
  type Json,
} from "@agent-wait/core";
import { getConfig, GraphInterrupt } from "@langchain/langgraph";
import { configurableOf } from "../internals.ts";
import { FRAMEWORK } from "../questions/native-question.ts";
import { questionsIn } from "../questions/questions.ts";
import { supervisionOf } from "../supervision.ts";
import type { Call } from "./call.ts";

/** LangGraph, as a gate sees it. There is no call outside a graph, or without a checkpointer. */
export const langGraph: Framework<Call | undefined> = {
  name: FRAMEWORK,
  interrupt: (request, call) => (call ? park(request, call) : passOrRefuse(request)),
  interruptsIn: async (result) => questionsIn(result),
  currentThreadId: () => configurableOf(getConfig()).thread_id,
};

// `interrupt()` would take whichever answer is next in line, and ask again under a new id after a
// refused one. This raises the same signal, and takes only an answer that is sent to its own id.
async function park(request: InterruptRequest, call: Call): Promise<Interruption> {
  const { id, place, config, journal } = call;
  let parked = journal.get(id, "asked");
  if (!parked) {
    parked = (await request.ask(place)) ?? undefined;
    if (!parked) return { status: "unasked" };
    await journal.record(id, "asked", parked);
  }
  const stored = journal.get(id, "decided");
  if (stored) return { status: "answered", parked, decision: stored };

  const sent = configurableOf(config).__pregel_resume_map?.[id];
  if (sent !== undefined) {
    supervisionOf(config)?.onReach?.();
    const decision = readDecision(sent) ?? decide(parked, { answer: sent as Json });
    const issues = await request.check(parked, decision);
    if (issues.length === 0) {
      await journal.record(id, "decided", decision);
      return { status: "answered", parked, decision };
    }
  }
  throw new GraphInterrupt([{ id, value: parked }]);
}

async function passOrRefuse(request: InterruptRequest): Promise<Interruption> {
  if (!(await request.ask())) return { status: "unasked" };
  if (configurableOf(getConfig()).__pregel_scratchpad) {
    throw new AgentWaitError(
      "storage_required",
      `"${request.key}" must wait for an answer, and the graph has no checkpointer to park in. Pass one to compile(), createAgent() or entrypoint().`,
    );
  }
  throw new AgentWaitError(
    "not_in_run",
    `"${request.key}" must wait for an answer, and was called outside a LangGraph run. Call it from a node, a tool or an entrypoint.`,
  );
}
