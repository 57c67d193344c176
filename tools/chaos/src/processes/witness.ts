import { randomUUID } from "node:crypto";
import { writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { currentWait } from "@agent-wait/core";
import { append } from "../log.ts";
import type { Moment, Payment, Trap } from "../plan.ts";
import type { Settings, Signal } from "./settings.ts";

type Framework = Trap["framework"];
type Method = (...args: unknown[]) => Promise<unknown>;

/** Long enough for a kill from outside to land in a body now and then. */
const BODY_MS = 20;
/** A trap whose moment has not come by then springs anyway, so that every planned fault happens. */
const TRAP_MS = 8000;

/** Stands in a worker for the world that its agents act on. It logs, and it springs the traps. */
export class Witness {
  readonly #settings: Settings;
  /** The run of each execution whose result has not yet been seen to reach storage. */
  readonly #unstored = new Map<string, string>();
  #armed: { readonly trap: Trap; readonly spring: () => void; skip: number } | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  arm(trap: Trap, signal: Signal): void {
    const spring = (): void => {
      clearTimeout(timer);
      this.#armed = undefined;
      const fault = signal === "SIGKILL" ? "kill" : "freeze";
      append(this.#settings.log, { type: "fault-began", fault, process: this.#settings.name });
      writeSync(process.stdout.fd, "sprung\n");
      process.kill(process.pid, signal);
    };
    const timer = setTimeout(spring, TRAP_MS);
    this.#armed = { trap, spring, skip: trap.skip };
  }

  note(type: "run-began" | "run-ended", run: string): void {
    append(this.#settings.log, { type, run, process: this.#settings.name });
  }

  /** The gated body. Its result is the id of this execution, which `watch` then looks for. */
  async pay(framework: Framework, { run, item, amount }: Payment): Promise<string> {
    const { log, name: process } = this.#settings;
    const [execution, key] = [randomUUID(), currentWait().idempotencyKey];
    append(log, { type: "body-began", process, run, item, amount, execution, key });
    await sleep(BODY_MS);
    this.#reach("in-body", framework);
    append(log, { type: "body-ended", process, run, execution });
    this.#unstored.set(execution, run);
    return execution;
  }

  /** Watches a framework's storage, to log the first write that holds each body's result. */
  watch<Storage extends object>(
    framework: Framework,
    storage: Storage,
    { reads, writes }: Record<"reads" | "writes", (keyof Storage)[]>,
  ): void {
    const methods = storage as Record<keyof Storage, Method>;
    for (const name of reads) {
      const read = methods[name].bind(storage);
      methods[name] = async (...args) => {
        const value = await read(...args);
        this.#reach("after-read", framework);
        return value;
      };
    }
    for (const name of writes) {
      const write = methods[name].bind(storage);
      methods[name] = async (...args) => {
        const text = this.#unstored.size > 0 ? JSON.stringify(args) : "";
        const carried = [...this.#unstored.keys()].filter((execution) => text.includes(execution));
        this.#reach("before-write", framework);
        const value = await write(...args);
        for (const execution of carried) this.#stored(execution);
        this.#reach("after-write", framework);
        return value;
      };
    }
  }

  #stored(execution: string): void {
    const { log, name: process } = this.#settings;
    const run = this.#unstored.get(execution);
    this.#unstored.delete(execution);
    if (run) append(log, { type: "result-stored", process, run, execution });
  }

  #reach(moment: Moment, framework: Framework): void {
    const armed = this.#armed;
    if (armed?.trap.moment !== moment || armed.trap.framework !== framework) return;
    if (armed.skip-- === 0) armed.spring();
  }
}
