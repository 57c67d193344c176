import { combine, type CompositeAnnounce } from "../announce/composite-announce.ts";
import { isAgentWaitError, type Issue } from "../errors.ts";
import { runScope, type RunScope } from "../gate/run-scope.ts";
import { createdEnvelope, resumedEnvelope } from "../question/envelopes.ts";
import type { Interrupt } from "../question/interrupt.ts";
import { decide } from "../question/parked.ts";
import { errorFields } from "../support/logger.ts";
import type { Envelope, Resolution } from "../wire/envelope.ts";
import { assertLeaseHeld } from "../worker/keep-lease.ts";
import type { FrameworkAdapter, RunRequest, RunResult, ThreadState } from "./framework-adapter.ts";
import type { Outcome, OutcomeStatus } from "./outcome.ts";

export interface SessionParts<Config, Result> {
  readonly adapter: FrameworkAdapter<Config, Result>;
  readonly announcers: CompositeAnnounce;
  readonly request: RunRequest<Config>;
  readonly scope: RunScope;
  /** The thread as it was when the lock was taken. */
  readonly state: ThreadState;
}

/** How a step of the framework ended. */
export type Step =
  | { readonly status: "ran" | "busy"; readonly issues?: undefined }
  | { readonly status: "invalid"; readonly issues: readonly Issue[] };

/**
 * One hold of a thread's lock. It runs the framework, keeps track of which questions closed
 * meanwhile, and announces the difference at the end.
 */
export class ThreadSession<Config, Result> {
  readonly #parts: SessionParts<Config, Result>;
  #state: ThreadState;
  #ran: { readonly result: Result | undefined } | undefined;
  /** Every question seen open, and `null` for one that is known only by its id. */
  readonly #seen = new Map<string, Interrupt | null>();
  readonly #sent = new Map<string, Resolution>();

  constructor(parts: SessionParts<Config, Result>) {
    this.#parts = parts;
    this.#state = parts.state;
    this.#observe(parts.state);
  }

  get state(): ThreadState {
    return this.#state;
  }

  get hasRun(): boolean {
    return this.#ran !== undefined;
  }

  find(questionId: string): Interrupt | undefined {
    return this.#state.interrupts.find(({ id }) => id === questionId);
  }

  /** Has `resumed` announced for a question that closed earlier, in case that was never heard. */
  recall(questionId: string): void {
    if (!this.#seen.has(questionId)) this.#seen.set(questionId, null);
  }

  invoke(value: unknown, messageId?: string): Promise<Step> {
    const { adapter, request } = this.#parts;
    return this.#run(() => adapter.invoke(value, { ...request, messageId }));
  }

  finish(): Promise<Step> {
    const { adapter, request } = this.#parts;
    return this.#run(() => adapter.finish(request));
  }

  /** `quietly` keeps the run's chunks from the host, for a run that it did not ask for. */
  async resume(interrupt: Interrupt, resolution: Resolution, quietly = false): Promise<Step> {
    const { adapter, request, scope } = this.#parts;
    const { id, parked } = interrupt;
    const options = quietly ? { ...request, onChunk: undefined } : request;
    this.#sent.set(id, resolution);
    if (parked) scope.refused.delete(parked.id);
    const step = await this.#run(() =>
      adapter.resume(interrupt, decide(parked, resolution), options),
    );
    const issues = parked && this.find(id) && scope.refused.get(parked.id);
    return issues ? { status: "invalid", issues } : step;
  }

  /** Announces `resumed` for what closed and `created` for all that is open. */
  async announce(status: OutcomeStatus, issues?: readonly Issue[]): Promise<Outcome<Result>> {
    const { announcers, scope } = this.#parts;
    // A busy thread lists no questions, which must not be taken to mean that they closed.
    if (this.#state.status === "busy") return this.report("busy");
    const outcome = this.report(status, issues);
    const closed = [...this.#seen]
      .filter(([id]) => !this.find(id))
      .map(([id, seen]) =>
        resumedEnvelope(scope.address, id, seen?.ask ?? null, this.#applied(id)),
      );
    const announced = await announcers.fanOut([...closed, ...outcome.open]);
    return { ...outcome, ...combine([...scope.announced, announced]) };
  }

  /** The outcome, with nothing announced. */
  report(status: OutcomeStatus, issues?: readonly Issue[]): Outcome<Result> {
    const { address } = this.#parts.scope;
    const open: Envelope[] = this.#state.interrupts.map(({ id, ask }) =>
      createdEnvelope(address, id, ask),
    );
    const result = this.#ran?.result;
    return {
      status,
      ...(result === undefined ? {} : { result }),
      open,
      undelivered: [],
      unheard: [],
      ...(issues ? { issues } : {}),
    };
  }

  async #run(step: () => Promise<RunResult<Result>>): Promise<Step> {
    const { scope } = this.#parts;
    assertLeaseHeld(scope.signal);
    scope.signal.throwIfAborted();
    let ended: RunResult<Result>;
    try {
      ended = await runScope.run(scope, step);
    } catch (error) {
      // A cancellation that nothing caught has done what it was sent to do: it ended the run.
      if (!isAgentWaitError(error, "question_cancelled")) {
        await this.#announceAfterThrow();
        throw error;
      }
      ended = { status: "ran", result: undefined };
    }
    if (ended.status !== "ran") return ended;
    this.#ran = { result: ended.result };
    this.#observe(ended.state ?? (await this.#read()));
    return { status: this.#state.status === "busy" ? "busy" : "ran" };
  }

  /** A run that throws may still have closed one question and asked another. */
  async #announceAfterThrow(): Promise<void> {
    const { scope } = this.#parts;
    try {
      this.#observe(await this.#read());
      await this.announce("ran");
    } catch (error) {
      const fields = { thread_id: scope.address.threadId, ...errorFields(error) };
      scope.logger.error(fields, "could not read the thread after its run threw");
    }
  }

  #read(): Promise<ThreadState> {
    return this.#parts.adapter.pending(this.#parts.request.threadId);
  }

  #observe(state: ThreadState): void {
    this.#state = state;
    for (const interrupt of state.interrupts) this.#seen.set(interrupt.id, interrupt);
  }

  /** What the gate acted on outranks what was sent: the framework may have kept an earlier answer. */
  #applied(questionId: string): Resolution | null {
    const parkedId = this.#seen.get(questionId)?.parked?.id ?? questionId;
    const decision = this.#parts.scope.applied.get(parkedId);
    if (!decision) return this.#sent.get(questionId) ?? null;
    const { agent_wait: _format, decides: _id, ...resolution } = decision;
    return resolution;
  }
}
