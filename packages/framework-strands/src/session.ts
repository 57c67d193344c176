import { AgentWaitError, assertLeaseHeld, type ThreadState } from "@agent-wait/core";
import { digest } from "@agent-wait/core/kit";
import type { Agent, SessionManager } from "@strands-agents/sdk";
import {
  interruptStateOf,
  toInterrupt,
  type StoredInterrupt,
  type StrandsInterrupt,
} from "./stored-interrupts.ts";

/** Builds a new agent whose `SessionManager` has this session id. */
export type AgentFactory = (sessionId: string) => Agent | Promise<Agent>;

/** What the adapter keeps in the agent's `appState`, and so in its session. */
type RunRecord = {
  readonly version: typeof RECORD_VERSION;
  readonly message_id: string | null;
  /** Still `running` in storage means that the process died. */
  readonly phase: "running" | "failed" | "ended";
};

const RECORD_KEY = "agent_wait";
const RECORD_VERSION = 1;
const used = new WeakSet<Agent>();

/** One thread's session, loaded into a fresh agent. */
export class Session {
  readonly agent: Agent;
  readonly #manager: SessionManager;
  readonly #threadId: string;

  private constructor(agent: Agent, manager: SessionManager, threadId: string) {
    this.agent = agent;
    this.#manager = manager;
    this.#threadId = threadId;
  }

  static async open(createAgent: AgentFactory, threadId: string): Promise<Session> {
    // Strands takes only these characters, and makes a folder's name of them.
    const sessionId = /^[a-z0-9_-]{1,128}$/.test(threadId)
      ? threadId
      : `thread-${digest(threadId)}`;
    const agent = await createAgent(sessionId);
    if (agent.sessionManager?.sessionId !== sessionId) {
      const fix =
        "Give it `sessionManager: new SessionManager({ sessionId, storage })`, with the id that your factory is passed.";
      throw new AgentWaitError("storage_required", `The agent could not be resumed. ${fix}`);
    }
    if (used.has(agent)) {
      const why =
        "An agent reads its session once, so a reused one could run a finished call again.";
      throw new AgentWaitError(
        "invalid_options",
        `The factory must build a new Agent each time. ${why}`,
      );
    }
    used.add(agent);
    await agent.initialize();
    return new Session(agent, agent.sessionManager, threadId);
  }

  /** The interrupts of the turn that is paused, answered or not. */
  get interrupts(): StoredInterrupt[] {
    const { activated, interrupts } = interruptStateOf(this.agent);
    return activated ? Object.values(interrupts) : [];
  }

  get state(): ThreadState<StrandsInterrupt> {
    const record = this.#record();
    const last = this.agent.messages.at(-1);
    const stored = this.interrupts;
    const interrupts = stored
      .filter(({ response }) => response === undefined)
      .map((each) => toInterrupt(each, this.#threadId, last));
    const known = { interrupts, messageId: record?.message_id ?? undefined };

    const hasWork = stored.length > 0 ? interrupts.length < stored.length : last?.role === "user";
    if (hasWork && record && record.phase !== "ended") {
      return { ...known, status: record.phase === "failed" ? "failed" : "unfinished" };
    }
    if (interrupts.length > 0) return { ...known, status: "parked" };
    return { ...known, status: record || last ? "finished" : "unknown" };
  }

  /** Takes effect with the next `save`. */
  note(fields: Partial<Omit<RunRecord, "version">>): void {
    const blank: RunRecord = { version: RECORD_VERSION, message_id: null, phase: "ended" };
    this.agent.appState.set(RECORD_KEY, { ...(this.#record() ?? blank), ...fields });
  }

  async save(): Promise<void> {
    await this.#manager.saveSnapshot({ target: this.agent, isLatest: true });
  }

  /**
   * Runs `work`, and stores nothing once `signal` has fired, as if the process had died. Strands
   * would store an aborted turn as over, perhaps on top of what the lease's new holder has done.
   */
  async savingUntil<Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
    const manager = this.#manager;
    const save = manager.saveSnapshot.bind(manager);
    manager.saveSnapshot = async (what: never) => {
      assertLeaseHeld(signal);
      if (!signal.aborted) await save(what);
    };
    try {
      return await work();
    } finally {
      manager.saveSnapshot = save;
    }
  }

  #record(): RunRecord | undefined {
    const record = this.agent.appState.get(RECORD_KEY) as RunRecord | undefined;
    if (!record || record.version <= RECORD_VERSION) return record;
    const message =
      "A later release of @agent-wait/framework-strands stored this session. Upgrade.";
    throw new AgentWaitError("unsupported_format", message);
  }
}
