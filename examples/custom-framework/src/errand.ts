// Errand stands for somebody else's agent framework. It knows nothing of agent-wait.
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Tool<Args = unknown> {
  readonly name: string;
  readonly schema: { parse(input: unknown): Args };
  run(args: Args, context: ToolContext): Promise<unknown>;
}

export interface ToolContext {
  readonly sessionId: string;
  readonly call: Readonly<Call>;
  /** Stops this call. Once it has a response, it is run again from the top. */
  pause(payload: unknown): never;
}

export interface Call {
  /** Errand's own, since a model may use an id twice. */
  readonly id: string;
  readonly name: string;
  readonly args: unknown;
  paused?: { readonly id: string; readonly payload: unknown; response?: unknown };
  result?: string;
}

export interface Message {
  readonly role: "user" | "tool";
  readonly text: string;
}

export interface Session {
  readonly id: string;
  status: "running" | "paused" | "failed" | "done";
  /** The host's own note on the latest run. */
  readonly label: string | undefined;
  readonly messages: Message[];
  /** The calls of the model's current turn. */
  calls: Call[];
}

export interface ErrandOptions {
  readonly folder: string;
  readonly tools: readonly Tool[];
  readonly model: (
    messages: readonly Message[],
  ) => Promise<{ readonly calls: readonly Pick<Call, "name" | "args">[] }>;
}

export interface RunOptions {
  readonly signal?: AbortSignal;
  /** Called just before each save. If it throws, nothing is written. */
  readonly beforeSave?: () => void;
  /** Called each time that the session is saved in the course of a run. */
  readonly onProgress?: ((session: Session) => unknown) | undefined;
}

class Pause extends Error {}

/** A tool-calling loop that keeps each session in a file. */
export class Errand {
  readonly #options: ErrandOptions;

  constructor(options: ErrandOptions) {
    this.#options = options;
  }

  load(id: string): Session | undefined {
    const file = this.#file(id);
    return existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as Session) : undefined;
  }

  send(id: string, text: string, options: RunOptions & { label?: string }): Promise<Session> {
    const messages: Message[] = [...(this.load(id)?.messages ?? []), { role: "user", text }];
    return this.#run({ id, status: "running", label: options.label, messages, calls: [] }, options);
  }

  /** Goes on with a session, after giving its paused calls these responses, by call id. */
  async proceed(
    id: string,
    responses: Record<string, unknown>,
    options: RunOptions,
  ): Promise<Session> {
    const session = this.load(id);
    if (!session) throw new Error("There is no such session.");
    for (const call of session.calls) {
      if (call.paused && call.id in responses) call.paused.response = responses[call.id];
    }
    return this.#run(session, options);
  }

  async #run(session: Session, { signal, beforeSave, onProgress }: RunOptions): Promise<Session> {
    const save = (): void => {
      beforeSave?.();
      this.#write(session);
    };
    const progress = async (): Promise<void> => {
      save();
      await onProgress?.(session);
      signal?.throwIfAborted();
    };
    session.status = "running";
    try {
      do {
        await progress();
        for (const call of session.calls) {
          if (call.result !== undefined || isWaiting(call)) continue;
          await this.#call(session.id, call);
          await progress();
        }
        if (session.calls.some(isWaiting)) break;
        for (const { result = "" } of session.calls.splice(0)) {
          session.messages.push({ role: "tool", text: result });
        }
        const { calls } = await this.#options.model(session.messages);
        session.calls = calls.map(({ name, args }) => ({ id: randomUUID(), name, args }));
      } while (session.calls.length > 0);
      session.status = session.calls.length > 0 ? "paused" : "done";
      return session;
    } catch (error) {
      session.status = "failed";
      throw error;
    } finally {
      save();
    }
  }

  async #call(sessionId: string, call: Call): Promise<void> {
    const pause = (payload: unknown): never => {
      call.paused = { id: randomUUID(), payload };
      throw new Pause();
    };
    try {
      const tool = this.#options.tools.find(({ name }) => name === call.name);
      if (!tool) throw new Error("There is no such tool.");
      const output = await tool.run(tool.schema.parse(call.args), { sessionId, call, pause });
      call.result = JSON.stringify(output ?? null);
    } catch (error) {
      if (!(error instanceof Pause)) call.result = String(error);
    }
  }

  #write(session: Session): void {
    const file = this.#file(session.id);
    writeFileSync(`${file}.tmp`, JSON.stringify(session));
    renameSync(`${file}.tmp`, file);
  }

  #file(id: string): string {
    return join(this.#options.folder, `${encodeURIComponent(id)}.json`);
  }
}

export function isWaiting({ paused }: Call): boolean {
  return paused !== undefined && paused.response === undefined;
}
