import { silentLogger } from "@agent-wait/core";
import { describe, expect, it } from "vitest";
import { openStore } from "../../../src/store/open-store.ts";
import { ANA, open, setUp, type NewStore } from "../harness.ts";

async function sql(url: string, statement: string) {
  const store = await openStore(url, { poolSize: 1, logger: silentLogger });
  return store.query(statement).finally(() => store.close());
}

export function access(newStore: NewStore) {
  describe("credentials", () => {
    it("keeps only a hash, and honours purpose, expiry and revocation", async () => {
      const { gateway, clock, store } = await setUp(newStore);
      const { credentials } = gateway;
      const agent = await credentials.issue({ role: "agent", subject: "Refunds" });
      const person = await credentials.issue({
        role: "person",
        subject: "Ana@example.com",
        expiresIn: 60,
      });
      expect(JSON.stringify(await sql(store, "select * from credentials"))).not.toContain(
        agent.token,
      );
      expect(await credentials.verify(agent.token)).toMatchObject({ subject: "Refunds" });
      expect(await credentials.verify(person.token)).toMatchObject({ subject: ANA.by });
      expect(await credentials.verify(person.token, "session")).toBeNull();

      await clock.advance("PT1M");
      expect(await credentials.verify(person.token)).toBeNull();
      expect(await credentials.list()).toEqual([agent.credential]);
      expect(await credentials.revoke(agent.credential.id)).toBe(true);
      expect(await credentials.verify(agent.token)).toBeNull();
    });

    it("spends a single-use token once, and shares a rate limit, across replicas", async () => {
      const { gateway, clock, replica } = await setUp(newStore);
      const other = await replica();
      const racers = [gateway, other, gateway, other];
      const { token } = await gateway.credentials.issue({
        role: "person",
        subject: ANA.by,
        singleUse: true,
      });
      const spent = await Promise.all(racers.map(({ credentials }) => credentials.verify(token)));
      expect(spent.filter(Boolean)).toHaveLength(1);

      const limit = { limit: 3, window: 60 };
      const hits = await Promise.all(racers.map((racer) => racer.rateLimit("key", limit)));
      expect(hits.filter(({ allowed }) => !allowed)).toEqual([
        { allowed: false, retryAfterSeconds: 60 },
      ]);
      await clock.advance("PT1M");
      expect((await gateway.rateLimit("key", limit)).allowed).toBe(true);
    });

    it("signs links that every replica accepts, until they expire", async () => {
      const { gateway, clock, replica } = await setUp(newStore, {
        publicUrl: "https://example.com/wait/",
      });
      const link = gateway.links.personal("id", "Ana@example.com", { expiresIn: 60 })!;
      const token = link.replace("https://example.com/wait/link/", "");
      const { links } = await replica();
      expect(links.verify(token)).toMatchObject({ question: "id", person: ANA.by });
      expect(links.verify(token.replace(".e", ".f"))).toBeNull();
      expect((await setUp(newStore)).gateway.links.verify(token)).toBeNull();
      await clock.advance("PT1M");
      expect(links.verify(token)).toBeNull();
    });
  });

  describe("migrations", () => {
    it("lets replicas race to a new store", async () => {
      const store = await newStore();
      const gateways = await Promise.all([1, 2, 3, 4].map(() => open({ store })));
      expect(new Set(gateways.map((gateway) => gateway.secretFor("test"))).size).toBe(1);
    });

    it("refuses a newer schema", async () => {
      const store = await newStore();
      await sql(store, "insert into migrations values (999)");
      await expect(open({ store })).rejects.toMatchObject({ code: "unsupported_format" });
    });
  });
}
