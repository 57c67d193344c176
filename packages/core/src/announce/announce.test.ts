import { pino } from "pino";
import { describe, expect, test, vi } from "vitest";
import { envelope, recordingLogger } from "../../test/helpers.ts";
import { silentLogger } from "../support/logger.ts";
import type { Envelope } from "../wire/envelope.ts";
import type { AnnounceAdapter } from "./announce-adapter.ts";
import { BaseAnnounce } from "./base-announce.ts";
import { CompositeAnnounce } from "./composite-announce.ts";
import { LogAnnounce } from "./log-announce.ts";

const never = () => new Promise<void>(() => {});
const down = () => Promise.reject(new Error("https://hooks.example/s3cret is down"));

function bare(name: string, announce: AnnounceAdapter["announce"], more = {}): AnnounceAdapter {
  return { name, supports: () => true, announce, ...more };
}

class Pager extends BaseAnnounce {
  deliver = vi.fn<(envelope: Envelope, transition: string, signal: AbortSignal) => Promise<void>>();
}

describe("BaseAnnounce", () => {
  test("reports a throw, and logs ids without the error's text", async () => {
    const logger = recordingLogger();
    const pager = new Pager({ logger });
    pager.deliver.mockImplementation(down);

    expect(await pager.announce(envelope(), "created")).toMatchObject([
      { announcer: "Pager", error: { message: expect.stringContaining("is down") } },
    ]);
    expect(pager.deliver).toHaveBeenCalledOnce();
    expect(logger.aboveDebug()).toMatchObject([
      { fields: { announcer: "Pager", thread_id: "order-4471" } },
    ]);
    expect(JSON.stringify(logger.aboveDebug())).not.toMatch(/s3cret|A-1001/);
  });

  test("gives up on a hang, and fires the signal", async () => {
    const pager = new Pager({ timeoutMs: 5, logger: silentLogger });
    pager.deliver.mockImplementation(never);
    expect(await pager.announce(envelope(), "created")).toMatchObject([
      { error: { code: "delivery_timed_out" } },
    ]);
    expect(pager.deliver.mock.calls[0]?.[2].aborted).toBe(true);
  });

  test("delivers only the transitions that it was given", async () => {
    const pager = new Pager({ only: ["created"] });
    await pager.announce(envelope(), "resumed");
    expect(pager.deliver).not.toHaveBeenCalled();
    expect(() => new Pager({ only: ["closed" as never] })).toThrow(/only\.0/);
  });
});

describe("CompositeAnnounce", () => {
  const composite = (...members: AnnounceAdapter[]) =>
    new CompositeAnnounce(members, { timeoutMs: 20, logger: silentLogger });
  const fine = bare("fine", async () => {});

  test("contains a bare object's throw, hang and broken `supports`", async () => {
    const throwNow = () => {
      throw new Error("at once");
    };
    const all = composite(
      bare("a", down),
      bare("b", never),
      bare("c", throwNow),
      { ...fine, name: "d", supports: throwNow },
      fine,
    );
    const failures = await all.announce(envelope(), "created");
    expect(failures.map(({ announcer }) => announcer)).toEqual(["a", "b", "c", "d"]);
  });

  test("runs its members side by side", async () => {
    const { promise, resolve } = Promise.withResolvers<void>();
    const all = composite(
      bare("waits", () => promise),
      bare("frees", async () => resolve()),
    );
    expect(await all.announce(envelope(), "created")).toEqual([]);
  });

  test("no member can change what another receives, or what the caller keeps", async () => {
    const sent = envelope();
    const seen = vi.fn();
    const vandal = bare("vandal", async ({ tags }) => {
      Object.assign(tags, { approver_group: "nobody" });
      throw new Error("oops");
    });
    const [failure] = await composite(vandal, bare("reader", seen)).announce(sent, "created");
    for (const copy of [sent, seen.mock.calls[0]?.[0], failure?.envelope])
      expect(copy).toEqual(envelope());
  });

  test.each([
    ["one of two heard it", [bare("a", down), fine], false],
    ["one inside a nested composite heard it", [composite(bare("a", down), fine)], false],
    ["all failed", [bare("a", down)], true],
    ["there are no announcers", [], true],
    ["none takes `created`", [{ ...fine, supports: () => false }], true],
    ["a nested required one failed", [composite(bare("a", down, { required: true })), fine], true],
  ])("is a question unheard when %s?", async (_, members, unheard) => {
    const announced = await composite(...members).fanOut([envelope()]);
    expect(announced.unheard).toEqual(unheard ? [envelope().question_id] : []);
  });

  test("a failure is logged once when the member shares the logger", async () => {
    const logger = recordingLogger();
    const pager = new Pager({ logger });
    pager.deliver.mockImplementation(down);
    await new CompositeAnnounce([pager], { logger }).announce(envelope(), "created");
    expect(logger.aboveDebug()).toHaveLength(1);
  });
});

test.each([
  ["info", false],
  ["debug", true],
])("LogAnnounce on pino at %s level", async (level, showsQuestion) => {
  const lines: string[] = [];
  const logger = pino({ level }, { write: (line) => void lines.push(line) });
  await new LogAnnounce({ logger }).announce(envelope(), "created");
  expect(JSON.parse(lines[0]!)).toMatchObject({
    msg: "wait.created",
    thread_id: "order-4471",
    announcer: "LogAnnounce",
  });
  expect(lines.join().includes("A-1001")).toBe(showsQuestion);
});
