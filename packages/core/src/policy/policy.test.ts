import { afterEach, describe, expect, test } from "vitest";
import { thrownBy } from "../../test/helpers.ts";
import { raise, stub, stubAgent } from "../../test/stub-agent.ts";
import { CLEAR_FEATURE, CrossFeatureRule, Feature } from "./feature.ts";
import { NotBy, Quorum, Recipients, Reminders, Routing, Ttl } from "./features.ts";
import type { Policy } from "./policy.ts";
import { RunFeatures } from "./run-features.ts";
import { hitlNode, init } from "./scopes.ts";

afterEach(() => init({}));

const gated = (policy: Policy) => stub.wait(policy, { name: "refund", body: () => "paid" });
const finance = new Recipients({ channels: ["finance"] });

async function resolved(node: Policy, call: Policy) {
  const { open } = await stubAgent(hitlNode(node, () => gated(call)({}))).start();
  return open[0]!;
}

describe("the cascade", () => {
  test("each scope overrides the one before, field by field", async () => {
    init({
      channels: ["ops"],
      timeout: "PT1H",
      default: { action: "reject" },
      tags: { team: "ops" },
    });
    const envelope = await resolved(
      { users: ["ana@example.com"], timeout: "PT2H", remindEvery: 600 },
      { channels: ["finance"], answerTtl: "PT5M", timeout: undefined },
    );
    expect(envelope).toMatchObject({
      asked_at: "2030-01-01T00:00:00Z",
      expires_at: "2030-01-01T02:00:00Z",
      escalates_at: null,
      answer_ttl: "PT5M",
      tags: { team: "ops" },
    });
    expect(envelope.features).toEqual({
      routing: { primary: { channels: ["finance"], users: ["ana@example.com"] }, secondary: null },
      ttl: { seconds: 7200, on_expiry: "default-response", default_response: { action: "reject" } },
      reminders: { every_seconds: 600 },
    });
  });

  test("whole features and flat fields override each other", async () => {
    const ttl = new Ttl({ seconds: 60, onExpiry: "forward-to-secondary" });
    const routing = new Routing({
      primary: finance,
      secondary: new Recipients({ users: ["cfo"] }),
    });
    init({ features: new RunFeatures({ routing, ttl }) });
    const envelope = await resolved(
      { timeout: "PT1H" },
      {
        features: new RunFeatures({
          quorum: new Quorum({ count: 2 }),
          notBy: new NotBy({ users: ["bo"] }),
        }),
      },
    );
    expect(envelope).toMatchObject({
      escalates_at: "2030-01-01T01:00:00Z",
      expires_at: "2030-01-01T02:00:00Z",
      features: {
        routing: { secondary: { users: ["cfo"] } },
        quorum: { count: 2 },
        not_by: { users: ["bo"] },
      },
    });
  });

  test.each<[Policy, string[]]>([
    [{ timeout: CLEAR_FEATURE }, ["routing", "reminders"]],
    [{ features: new RunFeatures({ routing: CLEAR_FEATURE }) }, ["ttl", "reminders"]],
    [{ features: CLEAR_FEATURE, remindEvery: 5 }, ["reminders"]],
  ])("CLEAR_FEATURE unsets (%#)", async (call, left) => {
    init({
      channels: ["ops"],
      timeout: 60,
      onExpiry: "default-response",
      default: { action: "reject" },
    });
    expect(Object.keys((await resolved({ remindEvery: 30 }, call)).features)).toEqual(left);
  });

  test("a timeout alone is a date on the question, and makes no Ttl", async () => {
    expect(await resolved({}, { timeout: 0.2 })).toMatchObject({
      expires_at: "2030-01-01T00:00:01Z",
      features: {},
    });
  });

  test("concurrent runs never see each other's node scope", async () => {
    const refund = gated({});
    const bothInside = Promise.withResolvers<void>();
    let inside = 0;
    const { start } = stubAgent((team: string) =>
      hitlNode({ channels: [team] }, async () => {
        if (++inside === 2) bothInside.resolve();
        await bothInside.promise;
        return refund({});
      })(undefined),
    );
    const outcomes = await Promise.all(["a", "b"].map((team) => start(team, team)));
    expect(outcomes.map(({ open }) => open[0]?.features.routing?.primary.channels)).toEqual([
      ["a"],
      ["b"],
    ]);
  });

  test("a node publishes only the state that it picks", async () => {
    const state = { order: "A-1", card: "4242" };
    const node = (_state: typeof state) => gated({})({});
    const picking = await stubAgent(hitlNode({ state: ({ order }) => ({ order }) }, node)).start(
      state,
    );
    const silent = await stubAgent(hitlNode({}, node)).start(state);
    expect(picking.open[0]?.runtime?.state).toEqual({ order: "A-1" });
    expect(silent.open[0]?.runtime).not.toHaveProperty("state");
  });

  test("every problem is listed at once, and nothing parks", async () => {
    const { agent, start } = stubAgent(() =>
      raise.raiseChoice(
        "carrier",
        { prompt: "Which?", options: ["a"] },
        { timeout: 60, onExpiry: "forward-to-secondary", default: { selected: "b" }, quorum: 2 },
      ),
    );
    const error = await start().catch((thrown) => thrown);
    expect(error.code).toBe("invalid_policy");
    expect(error.issues.map(({ path }: { path: string[] }) => path[0])).toEqual([
      "ttl",
      "default",
      "quorum",
      "routing",
    ]);
    expect(await agent.pending("t")).toEqual([]);
  });

  test.each<[Policy, RegExp]>([
    [{}, /No primary recipient[^]*No deadline/],
    [{ secondaryUsers: ["cfo"], timeout: 60 }, /No primary recipient[^]*needs `onExpiry`/],
    [{ users: ["ana"], timeout: 60, onExpiry: "default-response" }, /needs a default/],
    [{ users: ["ana", "ANA", "bo"], notBy: ["Bo"], quorum: 2 }, /could not reach a quorum of 2/],
    [{ users: ["ana"], notBy: ["ana"] }, /rules out everyone/],
    [{ users: ["ana"], timeout: 60, default: { action: "reject" } }, /default\.decision/],
  ])("raiseInterrupt refuses the inherited policy %j", async (policy, why) => {
    init(policy);
    await expect(
      stubAgent(() => raise.raiseApproval("k", { prompt: "Go?" })).start(),
    ).rejects.toThrow(why);
  });
});

describe("where it is written", () => {
  test.each<[object, RegExp]>([
    [{ timout: 60 }, /timout: No such field/],
    [{ timeout: "P1M" }, /Months and years/],
    [{ allowedActions: ["resume"] }, /bare interrupts/],
    [{ tags: { n: 1 } }, /tags\.n/],
    [{ default: new Date() }, /plain JSON/],
    [
      { users: ["a"], features: new RunFeatures({ routing: new Routing({ primary: finance }) }) },
      /Keep one/,
    ],
  ])("a bad policy fails in every scope (%#)", (policy, why) => {
    for (const write of [
      () => init(policy),
      () => hitlNode(policy, () => {}),
      () => gated(policy),
    ]) {
      expect(thrownBy(write)).toMatchObject({
        code: "invalid_policy",
        message: expect.stringMatching(why),
      });
    }
  });

  test.each([
    [() => new Recipients({}), /No recipient/],
    [() => new Recipients({ user: ["ana"] } as never), /no field "user"/],
    [() => new Routing({} as never), /No primary recipient/],
    [() => new Ttl({ seconds: 0 }), /longer than zero[^]*needs `onExpiry`/],
    [() => new Ttl({ seconds: 1, onExpiry: "default-response" }), /needs a default/],
    [() => new Reminders({ everySeconds: -1 }), /longer than zero/],
    [() => new Quorum({ count: 1.5 }), /whole number/],
    [
      () => new RunFeatures({ ttl: new Ttl({ seconds: 1, onExpiry: "forward-to-secondary" }) }),
      /needs a secondary/,
    ],
    [() => new RunFeatures({ qourum: new Quorum({ count: 2 }) }), /goes under "quorum"/],
    [() => new RunFeatures({ routing: { primary: finance } as never }), /new Routing/],
  ])("a bad feature fails at construction (%#)", (build, why) => {
    expect(build).toThrow(why);
  });
});

describe("a user's own feature", () => {
  class ServiceLevel extends Feature {
    readonly withinMinutes: number;
    constructor(withinMinutes: number) {
      super();
      this.withinMinutes = withinMinutes;
    }
    override validate() {
      return this.withinMinutes > 0 ? [] : ["Must be positive"];
    }
    override crossRules() {
      return [
        new CrossFeatureRule({ message: "Needs routing", holds: (all) => !!all.get(Routing) }),
      ];
    }
  }
  const features = new RunFeatures({
    routing: new Routing({ primary: finance }),
    serviceLevel: new ServiceLevel(5),
  });

  test("reaches the envelope in snake_case", async () => {
    expect((await resolved({ features }, {})).features.service_level).toEqual({
      within_minutes: 5,
    });
  });

  test("is validated at construction, and again when the cascade resolves", async () => {
    expect(() => new RunFeatures({ serviceLevel: new ServiceLevel(0) })).toThrow(
      /Must be positive[^]*Needs routing/,
    );
    await expect(resolved({ features }, { channels: CLEAR_FEATURE })).rejects.toThrow(
      /serviceLevel: Needs routing/,
    );
  });
});
