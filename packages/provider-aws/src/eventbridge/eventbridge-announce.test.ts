import { silentLogger } from "@agent-wait/core";
import { announcerContract } from "@agent-wait/testing";
import { EventBridgeClient, type PutEventsCommandInput } from "@aws-sdk/client-eventbridge";
import { expect, onTestFinished, test } from "vitest";
import { config, createBus, eventbridge as client } from "../../test/aws.ts";
import { created, resumed } from "../../test/fixtures.ts";
import { EventBridgeAnnounce } from "./eventbridge-announce.ts";

announcerContract({
  name: "EventBridgeAnnounce",
  async build(options) {
    const bus = await createBus();
    return {
      announcer: new EventBridgeAnnounce(bus.name, { ...options, client }),
      received: async () => (await bus.events()).map(({ detail }) => detail),
    };
  },
  buildAt: (url, options) => ({
    announcer: new EventBridgeAnnounce("bus", {
      ...options,
      client: new EventBridgeClient(config(url)),
    }),
  }),
});

test("names the event by the envelope's type and by `source`", async () => {
  const bus = await createBus();
  const envelope = created();
  await new EventBridgeAnnounce(bus.name, { client }).announce(envelope, "created");
  const ours = new EventBridgeAnnounce(bus.name, { client, source: "shop" });
  await ours.announce(resumed(envelope), "resumed");

  expect(
    (await bus.events()).map((event) => `${event.source} ${event["detail-type"]}`).sort(),
  ).toEqual(["agent-wait wait.created", "shop wait.resumed"]);
});

test("reports an entry that failed inside a 200", async () => {
  const bus = await createBus();
  client.middlewareStack.add(
    (next) => (args) => {
      (args.input as PutEventsCommandInput).Entries![0]!.Detail = "spoilt on the way";
      return next(args);
    },
    { name: "spoil" },
  );
  onTestFinished(() => void client.middlewareStack.remove("spoil"));
  const announcer = new EventBridgeAnnounce(bus.name, { client, logger: silentLogger });

  expect(await announcer.announce(created(), "created")).toMatchObject([
    { error: { code: "delivery_failed", message: expect.stringContaining("MalformedDetail") } },
  ]);
});

test.each([
  ["", "shop"],
  ["bus", "aws.shop"],
])("refuses the bus %j with the source %j", (bus, source) => {
  expect(() => new EventBridgeAnnounce(bus, { client, source })).toThrow(
    expect.objectContaining({ code: "invalid_options" }),
  );
});
