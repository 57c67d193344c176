import { AgentWaitError, type Decision, type Parked } from "@agent-wait/core";
import { digest } from "@agent-wait/core/kit";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { BaseCheckpointSaver, CheckpointTuple } from "@langchain/langgraph";
import { ERROR } from "./internals.ts";

// LangGraph matches answers and task results to calls by their order, which a replay can change,
// and does not wait for either to be saved. So each call's progress is kept here, under an id of
// its own. Entries are pending writes of the root checkpoint that belong to no task: LangGraph
// ignores them, every checkpointer stores them, and they are deleted with the thread.

const CHANNEL = "__agent_wait__";
const FORMAT = 1;

export interface StoredError {
  readonly name: string;
  readonly message: string;
}

/** By name, which is all that survives storage, or a middleware that wraps the error. */
export function isCancellation({ name }: StoredError): boolean {
  return name === "QuestionCancelledError";
}

/** What can be recorded under an id. Each is written at most once. */
interface Facts {
  readonly asked: Parked;
  readonly decided: Decision;
  readonly returned: { readonly value: unknown };
  readonly threw: StoredError;
}

interface Entry {
  readonly format: number;
  readonly id: string;
  readonly kind: keyof Facts;
  /** JSON text, so that the checkpointer revives nothing in it. Only a result is left to it. */
  readonly fact: string | Facts["returned"];
}

/** Whether a write records what a gated call returned. */
export function isResult([channel, value]: readonly [string, unknown]): boolean {
  return channel === CHANNEL && (value as Entry).kind === "returned";
}

/** What has happened to the gated calls and questions of a thread's current step. */
export class Journal {
  readonly #saver: BaseCheckpointSaver;
  readonly #checkpoint: RunnableConfig;
  readonly #facts = new Map<string, Facts[keyof Facts]>();
  readonly #errors: StoredError[] = [];
  readonly #thrown = new Set<string>();

  constructor(
    saver: BaseCheckpointSaver,
    checkpoint: RunnableConfig,
    writes: CheckpointTuple["pendingWrites"] = [],
  ) {
    this.#saver = saver;
    this.#checkpoint = checkpoint;
    for (const [, channel, value] of writes) {
      if (channel === ERROR) this.#errors.push(value as StoredError);
      if (channel === CHANNEL) this.#load(value as Entry);
    }
  }

  get checkpointId(): string | undefined {
    return this.#checkpoint.configurable?.checkpoint_id as string | undefined;
  }

  get<Kind extends keyof Facts>(id: string, kind: Kind): Facts[Kind] | undefined {
    return this.#facts.get(`${kind} ${id}`) as Facts[Kind] | undefined;
  }

  /** Resolves once the fact is in storage. */
  async record<Kind extends keyof Facts>(id: string, kind: Kind, fact: Facts[Kind]): Promise<void> {
    const stored = "value" in fact ? fact : JSON.stringify(fact);
    const entry: Entry = { format: FORMAT, id, kind, fact: stored };
    await this.#saver.putWrites(this.#checkpoint, [[CHANNEL, entry]], digest(CHANNEL, id, kind));
    // A throw binds later runs only. In this one, the node's `retryPolicy` may try the body again.
    if (kind !== "threw") this.#facts.set(`${kind} ${id}`, fact);
  }

  /** Whether a replay could only fail in the same way: an approval is spent, or was never given. */
  isFinal(error: StoredError): boolean {
    return isCancellation(error) || this.#thrown.has(error.message);
  }

  /** Whether some task of this step has failed for good. */
  get hasFinalError(): boolean {
    return this.#errors.some((error) => this.isFinal(error));
  }

  #load({ format, id, kind, fact }: Entry): void {
    assertFormat(format);
    const parsed = typeof fact === "string" ? (JSON.parse(fact) as Facts[keyof Facts]) : fact;
    this.#facts.set(`${kind} ${id}`, parsed);
    if (kind === "threw") this.#thrown.add((parsed as StoredError).message);
  }
}

function assertFormat(format: number): void {
  if (format <= FORMAT) return;
  throw new AgentWaitError(
    "unsupported_format",
    `This thread was stored in format ${format}, and this release reads up to ${FORMAT}. Upgrade @agent-wait/framework-langgraph.`,
  );
}
