import { once } from "node:events";
import { createServer, type AddressInfo, type Socket } from "node:net";
import {
  CompositeAnnounce,
  silentLogger,
  type AnnounceAdapter,
  type AnnounceOptions,
  type Envelope,
  type Undelivered,
} from "@agent-wait/core";
import { expect, vi } from "vitest";
import { needed, type Defer } from "../suite/contract.ts";
import type { AnnouncerHarness, MessageSubject, TableSubject } from "./harness.ts";

// Far more than a delivery needs, so that a loaded machine fails no case.
const PATIENCE_MS = 30_000;

export interface Outage {
  readonly announcer: AnnounceAdapter;
  /** How many connections have sent something. */
  readonly requests: () => number;
}

/** What one case of `announcerContract` works with. */
export class AnnouncerBench {
  readonly #harness: AnnouncerHarness;
  readonly #defer: Defer;
  readonly #patienceMs: number;

  constructor(harness: AnnouncerHarness, defer: Defer, patienceMs: number = PATIENCE_MS) {
    this.#harness = harness;
    this.#defer = defer;
    this.#patienceMs = patienceMs;
  }

  async build(options: AnnounceOptions = {}): Promise<MessageSubject | TableSubject> {
    const defaults = { logger: silentLogger, timeoutMs: PATIENCE_MS };
    const subject = await this.#harness.build({ ...defaults, ...options });
    this.#defer(() => subject.close?.());
    return subject;
  }

  /** Announces the envelopes in turn to a new target, which must then hold what they amount to. */
  async expectDelivers(...envelopes: readonly Envelope[]): Promise<void> {
    const subject = await this.build();
    for (const each of envelopes) expect(await announce(subject.announcer, each)).toEqual([]);
    await this.expectHolds(subject, envelopes);
  }

  /** A queue has each of `announced` at least once. A table has a row for each question asked. */
  async expectHolds(
    subject: MessageSubject | TableSubject,
    announced: readonly Envelope[],
  ): Promise<void> {
    const check = async (): Promise<void> => {
      if ("rows" in subject) {
        const rows = (await subject.rows()).map((row) => [row.status, this.#view(row.envelope)]);
        const expected = rowsAfter(announced).map(([status, each]) => [status, this.#view(each)]);
        expect(rows).toHaveLength(expected.length);
        expect(rows).toEqual(expect.arrayContaining(expected));
      } else {
        const received = (await subject.received()).map((each) => this.#view(each));
        const expected = announced.map((each) => this.#view(each));
        expect(received).toEqual(expect.arrayContaining(expected));
        expect(expected).toEqual(expect.arrayContaining(received));
      }
    };
    await vi.waitFor(check, { timeout: this.#patienceMs });
  }

  /** An announcer whose target drops every request, or never answers one. */
  async outage(kind: "drops" | "hangs", options: AnnounceOptions = {}): Promise<Outage> {
    const buildAt = needed(this.#harness.buildAt?.bind(this.#harness), "buildAt");
    const sockets: Socket[] = [];
    let requests = 0;
    const server = createServer((socket) => {
      sockets.push(socket);
      socket.on("error", () => {});
      socket.once("data", () => {
        requests++;
        if (kind === "drops") socket.destroy();
      });
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const stop = (): void => {
      server.close();
      for (const socket of sockets) socket.destroy();
    };
    this.#defer(stop);

    const url = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    const subject = await buildAt(url, { logger: silentLogger, ...options });
    this.#defer(() => {
      // First, since a client may not close while its request hangs.
      stop();
      return subject.close?.();
    });
    return { announcer: subject.announcer, requests: () => requests };
  }

  /** The fields that must arrive. A target may keep any one announcement's `event_id`. */
  #view(envelope: unknown): unknown {
    const { carries } = this.#harness;
    const kept = carries && ["type", "thread_id", "question_id", ...carries];
    const fields = Object.entries(envelope as object);
    return Object.fromEntries(
      fields.filter(([name]) => kept?.includes(name) ?? name !== "event_id"),
    );
  }
}

/** Announces as a publisher does, side by side, and gives what was not delivered. */
export async function announce(
  announcer: AnnounceAdapter,
  ...envelopes: readonly Envelope[]
): Promise<readonly Undelivered[]> {
  const composite = new CompositeAnnounce([announcer], { logger: silentLogger });
  return (await composite.fanOut(envelopes)).undelivered;
}

/** Guarantee 6: the first `created` makes a row, and any `resumed` after it closes it for good. */
function rowsAfter(announced: readonly Envelope[]): [status: string, envelope: Envelope][] {
  const rows = new Map<string, [string, Envelope]>();
  for (const envelope of announced) {
    const row = rows.get(envelope.question_id);
    if (envelope.type === "wait.created") rows.set(envelope.question_id, row ?? ["open", envelope]);
    else if (row) row[0] = "closed";
  }
  return [...rows.values()];
}
