import { FailingAnnounce, InMemoryAnnounce } from "@agent-wait/testing/stubs";
import { describe, expect, it, vi } from "vitest";
import { DeliveryError, type Channel } from "../../../src/index.ts";
import { inHours, to } from "../envelopes.ts";
import { ANA, APPROVE, OPERATOR, setUp, type NewStore } from "../harness.ts";

function recorder(name = "test") {
  const notify = vi.fn<Channel["notify"]>();
  return { name, notify, seen: () => notify.mock.calls.map(([notification]) => notification) };
}

export function notifying(newStore: NewStore) {
  describe("notifications", () => {
    it("tells a channel of each turn, and whom to reach", async () => {
      const channel = recorder();
      const groups = { finance: [ANA.by, "requester"] };
      const { gateway, ask, pass, claimOne } = await setUp(newStore, {
        channels: [channel],
        groups,
      });
      const q = await ask({
        escalates_at: inHours(1),
        features: {
          routing: { primary: to([], ["finance"]), secondary: to(["boss"]) },
          not_by: { users: ["requester"] },
        },
      });
      await pass("PT1H");
      await gateway.forward(q, { ...ANA, to: to(["cy"]), note: "Yours" });
      await gateway.remind(q, OPERATOR);
      await pass(0);
      await gateway.answer({ ...q, answer: APPROVE }, ANA);
      await pass(0);
      await gateway.source.fail(await claimOne(), { reason: "invalid", retry: false, detail: "" });
      await pass(0);

      const everyone = ["boss", "cy", ANA.by];
      expect(channel.seen()).toMatchObject([
        { kind: "asked", to: to([], ["finance"]), people: [ANA.by] },
        { kind: "escalated", people: ["boss"] },
        { kind: "forwarded", people: ["cy"], by: ANA.by, note: "Yours" },
        { kind: "reminded", people: everyone },
        { kind: "closed", people: everyone, question: { status: "answered" } },
        { kind: "reopened", people: everyone },
      ]);
    });

    it("keeps a channel's state through a failure, and waits as long as it asks", async () => {
      const [channel, healthy] = [recorder(), recorder("healthy")];
      channel.notify.mockImplementationOnce(async (_, { saveState }) => {
        await saveState({ cards: ["1\0"] });
        throw new DeliveryError("Rate limited", { retryAfterMs: 60_000 });
      });
      const { ask, pass } = await setUp(newStore, { channels: [channel, healthy] });
      await ask();
      await pass(0);
      await pass("PT59S");
      expect(channel.notify).toHaveBeenCalledTimes(1);
      await pass("PT1S");
      expect(channel.notify.mock.calls[1]).toMatchObject([
        { attempt: 2 },
        { state: { cards: ["1\0"] } },
      ]);
      expect(healthy.notify.mock.calls).toMatchObject([[{ attempt: 1 }, { state: null }]]);
    });

    it("shows a notification that cannot be sent as failed, until it is retried", async () => {
      const channel = recorder();
      channel.notify.mockRejectedValueOnce(new DeliveryError("No such room", { retryable: false }));
      const { gateway, ask, pass } = await setUp(newStore, { channels: [channel] });
      const q = await ask();
      await pass(0);
      const { items } = await gateway.listFailures();
      expect(items).toMatchObject([
        { kind: "notification", target: "test", question: q.id, detail: "No such room" },
      ]);
      await gateway.retry(items[0]!.id, OPERATOR);
      await pass(0);
      expect(channel.notify).toHaveBeenCalledTimes(2);
      expect(await gateway.metrics()).toMatchObject({
        queued_notifications: 0,
        failed_notifications: 0,
      });
    });

    it("gives up on an attempt that hangs", async () => {
      const channels = [{ name: "hung", notify: () => new Promise<void>(() => {}) }];
      const { gateway, ask, pass } = await setUp(newStore, {
        channels,
        lease: 0.05,
        retry: { attempts: 1 },
      });
      await ask();
      await pass(0);
      expect((await gateway.listFailures()).items[0]?.detail).toMatch(/No result/);
    });

    it("asks nobody a question that has closed, but gives an announcer both transitions", async () => {
      const [channel, announcer] = [recorder(), new InMemoryAnnounce()];
      const channels = [channel, announcer, new FailingAnnounce()];
      const { gateway, ask, pass } = await setUp(newStore, { channels });
      const q = await ask();
      await gateway.answer({ ...q, answer: APPROVE }, ANA);
      await pass(0);
      expect(channel.seen()).toMatchObject([{ kind: "closed" }]);
      expect(announcer.events).toMatchObject([
        { transition: "created", envelope: { question: q.envelope.question } },
        { transition: "resumed", envelope: { applied: { answer: APPROVE, by: ANA.by } } },
      ]);
      expect((await gateway.metrics()).queued_notifications).toBe(2);
    });
  });
}
