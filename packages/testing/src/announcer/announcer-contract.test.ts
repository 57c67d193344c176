import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import {
  BaseAnnounce,
  CompositeAnnounce,
  LogAnnounce,
  silentLogger,
  WebhookAnnounce,
  type AnnounceOptions,
  type Envelope,
  type LogFields,
} from "@agent-wait/core";
import { describe, expect, it } from "vitest";
import { attempt } from "../../test/attempt.ts";
import { InMemoryAnnounce } from "../stubs/announcers.ts";
import { announcerContract, announcerSuite, type AnnouncerCase } from "./announcer-contract.ts";
import type { AnnouncerHarness, QuestionRow } from "./harness.ts";

const secret = "whsec_c2VjcmV0LWZvci10aGUtY29udHJhY3Qtc3VpdGU=";

async function receiver() {
  const bodies: unknown[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      bodies.push(JSON.parse(body));
      response.end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, received: () => bodies, close: () => void server.close() };
}

announcerContract({
  name: "WebhookAnnounce",
  async build(options) {
    const { url, ...target } = await receiver();
    return { ...target, announcer: new WebhookAnnounce(url, { ...options, secret }) };
  },
  buildAt: (url, options) => ({ announcer: new WebhookAnnounce(url, options) }),
});

announcerContract({
  name: "LogAnnounce",
  carries: ["question"],
  build(options) {
    const lines: LogFields[] = [];
    const debug = (fields: LogFields, message: string) =>
      void lines.push({ ...fields, type: message.split(" ")[0] });
    const announcer = new LogAnnounce({ ...options, logger: { ...silentLogger, debug } });
    return { announcer, received: () => lines };
  },
  skip: { outages: "it has no connection to lose" },
});

announcerContract({
  name: "CompositeAnnounce",
  build(options) {
    const member = new InMemoryAnnounce(options);
    const received = () => member.events.map(({ envelope }) => envelope);
    return { announcer: new CompositeAnnounce([member]), received };
  },
  buildAt: (url, options) => ({
    announcer: new CompositeAnnounce([
      new WebhookAnnounce(url, { ...options, name: "CompositeAnnounce" }),
    ]),
  }),
  skip: { "name, required and timeoutMs are passed on": "each member has its own" },
});

type Flaw =
  | "drops its options"
  | "drops a field"
  | "changes the envelope"
  | "cuts ids short"
  | "reopens a row"
  | "makes a row for resumed"
  | "overwrites the question"
  | "swallows failures"
  | "retries"
  | "logs the question";

/** Keeps rows in memory, after a call to `url` if it is given one. */
class TableAnnounce extends BaseAnnounce {
  readonly rows = new Map<string, QuestionRow>();
  readonly #flaw: Flaw | undefined;
  readonly #url: URL | undefined;

  constructor(options: AnnounceOptions, flaw?: Flaw, url?: URL) {
    super(flaw === "drops its options" ? {} : options);
    this.#flaw = flaw;
    this.#url = url;
  }

  protected async deliver(given: Envelope, transition: string, signal: AbortSignal) {
    const flaw = this.#flaw;
    if (flaw === "logs the question") this.logger.info({ given }, "delivering");
    if (flaw === "changes the envelope") Object.assign(given, { sent: true });
    if (this.#url) await this.#call(this.#url, signal);

    const envelope = flaw === "drops a field" ? { ...given, correlation: null } : given;
    const key = envelope.question_id.slice(0, flaw === "cuts ids short" ? 128 : undefined);
    const row = this.rows.get(key);
    if (transition === "created") {
      if (!row || flaw === "reopens a row") this.rows.set(key, { status: "open", envelope });
    } else if (row || flaw === "makes a row for resumed") {
      const kept = row && flaw !== "overwrites the question" ? row.envelope : envelope;
      this.rows.set(key, { status: "closed", envelope: kept });
    }
  }

  async #call(url: URL, signal: AbortSignal) {
    try {
      await fetch(url, { signal });
    } catch (error) {
      if (this.#flaw === "retries") await fetch(url, { signal });
      if (this.#flaw !== "swallows failures") throw error;
    }
  }
}

function table(flaw?: Flaw): AnnouncerHarness {
  return {
    name: "a table",
    build(options) {
      const announcer = new TableAnnounce(options, flaw);
      return { announcer, rows: () => [...announcer.rows.values()] };
    },
    buildAt: (url, options) => ({ announcer: new TableAnnounce(options, flaw, url) }),
  };
}

announcerContract(table());

describe("announcerContract fails an announcer that", () => {
  const failure = (harness: AnnouncerHarness, name: AnnouncerCase) =>
    expect(attempt(announcerSuite(harness, 20), name)).rejects;

  it.for<[Flaw, AnnouncerCase]>([
    ["drops its options", "only limits the transitions"],
    ["drops a field", "a question arrives whole"],
    ["changes the envelope", "the envelope is left as it was"],
    ["cuts ids short", "the longest ids arrive, and are told apart by their last byte"],
    ["reopens a row", "a late created reopens nothing"],
    [
      "makes a row for resumed",
      "a resumed for an unknown question is no failure, and makes no row",
    ],
    ["overwrites the question", "a resumed with only ids closes the question, and erases nothing"],
    ["swallows failures", "a dropped connection is reported"],
    ["retries", "a failure is not retried"],
    ["logs the question", "a failure is logged by its ids, without the question"],
  ])("%s", async ([flaw, name]) => {
    await failure(table(flaw), name).toHaveProperty("name", "AssertionError");
  });

  it("loses every resumed", async () => {
    const build = () => {
      const announcer = new InMemoryAnnounce();
      return { announcer, received: () => announcer.envelopes("created") };
    };
    const name = "resumed closes its own question, and no other";
    await failure({ name: "a queue", build }, name).toHaveProperty("name", "AssertionError");
  });
});
