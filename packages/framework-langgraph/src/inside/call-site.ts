import type { Place } from "@agent-wait/core";
import { digest } from "@agent-wait/core/kit";
import type { BaseCheckpointSaver, LangGraphRunnableConfig } from "@langchain/langgraph";
import { configurableOf, type Scratchpad } from "../internals.ts";
import { Journal } from "../journal.ts";
import { supervisionOf } from "../supervision.ts";

/** Which call this is. A replay, in any process, gives each call the same identity. */
export interface CallIdentity {
  /** 32 hex digits, as LangGraph wants of an `Interrupt.id`. It is the `question_id`. */
  readonly id: string;
  readonly place: Place;
}

/** One pass through a node, a task or a gated body. It numbers the calls that are made there. */
export class CallSite {
  static readonly #entered = new WeakMap<Scratchpad, CallSite>();

  readonly journal: Promise<Journal>;
  readonly #id: string;
  readonly #namespace: string;
  readonly #counts = new Map<string, number>();
  readonly #outer: CallSite | undefined;
  #attempt = 1;

  private constructor(id: string, namespace: string, journal: Promise<Journal>, outer?: CallSite) {
    this.#outer = outer;
    this.#id = id;
    this.#namespace = namespace;
    this.journal = journal;
  }

  /** `undefined` outside a graph, and in one with no checkpointer. */
  static of(config: LangGraphRunnableConfig | undefined, isNode: boolean): CallSite | undefined {
    const configurable = configurableOf(config);
    const { __pregel_scratchpad: scratchpad, __pregel_checkpointer: saver } = configurable;
    if (!scratchpad || !saver) return undefined;

    let site = CallSite.#entered.get(scratchpad);
    if (!site) {
      const { thread_id, checkpoint_ns = "" } = configurable;
      const journal = journalOf(saver, config);
      // The calls await it later, each in its own task, and a failure is theirs to report.
      journal.catch(() => undefined);
      const nodePath = checkpoint_ns.replaceAll(/:[^|]*/g, "");
      site = new CallSite(digest(thread_id, checkpoint_ns), nodePath, journal);
      CallSite.#entered.set(scratchpad, site);
    }
    // A gated node shares its task with its body, whose site is still there when the node is retried.
    if (isNode) site = site.#outer ?? site;
    site.#restartOnRetry(config?.executionInfo?.nodeAttempt);
    return site;
  }

  /** Tool calls are told apart by their ids, and all others by their order under `key`. */
  identify(key: string, toolCallId: string | undefined): CallIdentity {
    const id = digest(this.#id, key, toolCallId, this.#count(key, toolCallId ?? null));
    return { id, place: { namespace: this.#namespace, occurrence: this.#count(key) } };
  }

  /** Makes the task that runs call `id` a site of its own, for the calls that its body makes. */
  nest(id: string, scratchpad: Scratchpad): void {
    CallSite.#entered.set(scratchpad, new CallSite(id, this.#namespace, this.journal, this));
  }

  #count(...parts: unknown[]): number {
    const name = JSON.stringify(parts);
    const count = this.#counts.get(name) ?? 0;
    this.#counts.set(name, count + 1);
    return count;
  }

  #restartOnRetry(attempt = this.#attempt): void {
    if (attempt !== this.#attempt) this.#counts.clear();
    this.#attempt = attempt;
  }
}

async function journalOf(
  saver: BaseCheckpointSaver,
  config: LangGraphRunnableConfig | undefined,
): Promise<Journal> {
  const { thread_id, checkpoint_map, __pregel_resuming } = configurableOf(config);
  const checkpoint_id = checkpoint_map?.[""];
  const lent = supervisionOf(config)?.journal;
  if (lent && lent.checkpointId === checkpoint_id) return lent;

  const root = { configurable: { thread_id, checkpoint_ns: "", checkpoint_id } };
  const stored = __pregel_resuming ? await saver.getTuple(root) : undefined;
  return new Journal(saver, root, stored?.pendingWrites);
}
