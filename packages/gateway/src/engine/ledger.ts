import { digest } from "@agent-wait/core/kit";
import type { AuditEntry, Question } from "@agent-wait/core/gateway";
import { isQuestionId } from "../lifecycle/identity.ts";
import { decide, type Command, type Decision } from "../lifecycle/lifecycle.ts";
import type { HandOffs } from "../queue/hand-offs.ts";
import { toJobRow, type Job } from "../store/jobs.ts";
import { questionWrite } from "../store/question-rows.ts";
import { loadQuestions } from "../store/questions.ts";
import type { Settlement, Write, WriteResult } from "../store/store.ts";
import { batched } from "../support/batch.ts";
import { Fleeting } from "../support/fleeting.ts";
import { Turns } from "../support/turns.ts";
import type { Context } from "./context.ts";

export interface ApplyOptions {
  /** What the question probably is, which saves the first read. A wrong guess costs a retry. */
  readonly guess?: Question | null;
  /** Goes into the reply, if the command sends one. */
  readonly traceparent?: string | undefined;
  /** A job to settle in the same commit. If its lease was lost, nothing is stored. */
  readonly settle?: (decision: Decision) => Settlement;
}

export interface Applied extends Decision {
  readonly result: Exclude<WriteResult, "conflict">;
}

const GLIMPSE_MS = 1000;

/**
 * Joins the lifecycle to the store: read, decide, and write on condition that nobody else has.
 * Reads and writes of concurrent callers travel in batches.
 */
export class Ledger {
  readonly #context: Context;
  readonly #load: (id: string) => Promise<Question | null>;
  readonly #commit: (write: Write) => Promise<WriteResult>;
  // Keeps two writes with one key out of a batch, and spares this process's callers from racing.
  readonly #turns = new Turns();
  // A worker is handed a reply, announces `resumed` and completes it. One sight serves all three.
  readonly #glimpsed = new Fleeting<Question>(GLIMPSE_MS);

  constructor(context: Context, handOffs: HandOffs) {
    this.#context = context;
    const { store } = context;
    this.#load = batched((ids) => loadQuestions(store, ids), store.batchesAtOnce);
    this.#commit = batched((writes) => handOffs.commit(writes), store.batchesAtOnce);
  }

  async load(id: string): Promise<Question | null> {
    return isQuestionId(id) ? this.#load(id) : null;
  }

  /** Applies a command durably. If the lifecycle refuses it, the refusal is thrown. */
  async apply(id: string, command: Command, options: ApplyOptions = {}): Promise<Applied> {
    const applied = await this.#turns.take(id, () => this.#apply(id, command, options));
    if (applied.refusal) throw applied.refusal;
    return applied;
  }

  /** Stores a write that changes no question. */
  write(write: Write): Promise<WriteResult> {
    return this.#turns.take(write.key, () => this.#send(write));
  }

  idle(): Promise<void> {
    return this.#turns.idle();
  }

  async #apply(id: string, command: Command, options: ApplyOptions): Promise<Applied> {
    const { clock, directory } = this.#context;
    const glimpse = options.guess === undefined ? this.#glimpsed.take(id) : undefined;
    let before = options.guess === undefined ? (glimpse ?? (await this.load(id))) : options.guess;
    // A conflict means that someone else's change was stored, so the whole makes progress.
    for (; ; before = await this.load(id)) {
      const now = clock.now();
      const decision = decide(before, command, { now, directory });
      const unchanged = decision.events.length === 0;
      const awaitsCompletion = command.type === "announce" && before?.delivery?.status === "queued";
      // A change is conditional on the version, and so is the completion that an announcement leaves
      // its news to. Nothing else may rest on a glimpse.
      if (unchanged && before === glimpse && !awaitsCompletion) continue;
      const result = await this.#store(before, decision, now, options);
      if (result === "conflict") continue;
      if (result === "leased" || (unchanged && awaitsCompletion))
        this.#glimpsed.keep(id, decision.question);
      return { ...decision, result };
    }
  }

  async #store(
    before: Question | null,
    decision: Decision,
    now: number,
    options: ApplyOptions,
  ): Promise<WriteResult> {
    const { question, events } = decision;
    const settle = options.settle?.(decision);
    if (events.length === 0) return settle ? this.#send({ key: question.id, settle }) : "saved";

    const jobs = this.#jobsOf(decision, options.traceparent).map((job) => toJobRow(job, now));
    const result = await this.#send({ ...questionWrite(before, question, events), jobs, settle });
    if (isSaved(result)) {
      this.#context.signals.changed();
      for (const event of events) this.#log(event);
    }
    return result;
  }

  #log(event: AuditEntry): void {
    const { logger, directory } = this.#context;
    const { type, question, thread_id, question_id, agent, via } = event;
    const fields = { question, thread_id, question_id, agent, via, event: type };
    logger[LOUD.has(type) ? "warn" : "debug"](fields, `question ${type}`);
    const groups = "to" in event && event.to ? directory.unknownGroups(event.to) : [];
    if (groups.length === 0) return;
    logger.warn({ ...fields, groups }, "asked of a channel with no members; add it to `groups`");
  }

  async #send(write: Write): Promise<WriteResult> {
    const result = await this.#commit(write);
    for (const { kind, queue } of isSaved(result) ? (write.jobs ?? []) : []) {
      const handedOff = result === "leased" && kind !== "notification";
      if (!handedOff) this.#context.signals.offer(queue);
    }
    return result;
  }

  #jobsOf({ question, notices, reply }: Decision, traceparent: string | undefined): Job[] {
    const { id, version, agent, envelope } = question;
    const about = { question: id, thread_id: envelope.thread_id };
    const jobs = notices.flatMap((notice, index) =>
      this.#context.channels
        .filter(({ kinds }) => kinds?.includes(notice.kind) ?? true)
        .map(({ name }): Job => ({
          id: `notification-${digest(id, version, index, name)}`,
          kind: "notification",
          target: name,
          ...about,
          body: notice,
        })),
    );
    if (!reply) return jobs;
    const body = { ...reply.body, traceparent };
    return [...jobs, { id: reply.id, kind: "reply", target: agent, ...about, body }];
  }
}

/** The events that an operator should hear of without turning on debug logs. */
const LOUD = new Set(["voided", "diverged"]);

function isSaved(result: WriteResult): boolean {
  return result !== "conflict" && result !== "lease-lost";
}
