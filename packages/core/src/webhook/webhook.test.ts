import { Webhook } from "standardwebhooks";
import { describe, expect, test } from "vitest";
import { envelope, python, receiver, thrownBy } from "../../test/helpers.ts";
import { systemClock } from "../support/clock.ts";
import { silentLogger as logger } from "../support/logger.ts";
import { verifySignature } from "./signatures.ts";
import { WebhookAnnounce } from "./webhook-announce.ts";
import { WebhookVerifier } from "./webhook-verifier.ts";

const secret = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;

async function sent(options = {}, what = envelope()) {
  const { url, requests } = await receiver();
  expect(await new WebhookAnnounce(url, { secret, ...options }).announce(what, "created")).toEqual(
    [],
  );
  return requests[0]!;
}

describe("WebhookAnnounce", () => {
  test("sends Python's three headers, which the caller's cannot replace", async () => {
    const { headers, body } = await sent({
      headers: { "x-agent-wait-event": "no", authorization: "Bearer t" },
    });
    expect(JSON.parse(body)).toEqual(envelope());
    expect(headers).toMatchObject({
      "content-type": "application/json",
      "x-agent-wait-event": "wait.created",
      "x-agent-wait-dedupe-key": envelope().dedupe_key,
      authorization: "Bearer t",
    });
    expect(verifySignature(secret, body, headers["x-agent-wait-signature"])).toBe(true);
  });

  test("is verified by the Standard Webhooks library, under an id that a republish keeps", async () => {
    const [first, again] = [await sent(), await sent({}, envelope({ event_id: "another" }))];
    expect(new Webhook(secret).verify(first.body, first.headers as never)).toEqual(envelope());
    expect(again.headers["webhook-id"]).toBe(first.headers["webhook-id"]);
    expect(first.headers["webhook-id"]).not.toContain(".");
  });

  test("signs nothing without a secret", async () => {
    const { headers } = await sent({ secret: undefined });
    expect(Object.keys(headers).filter((name) => /signature|^webhook/.test(name))).toEqual([]);
  });

  test("an id stays text in a header", async () => {
    const question_id = "é😀\r\nX-Injected: 100%";
    const { headers } = await sent({}, envelope({ question_id }));
    expect(headers["x-injected"]).toBeUndefined();
    expect(decodeURIComponent(headers["x-agent-wait-dedupe-key"] as string)).toBe(
      `wait.created:${question_id}`,
    );
  });

  test.each([307, 404, 500])("%d is a failure, tried once and not followed", async (status) => {
    const elsewhere = await receiver();
    const { url, requests } = await receiver((response) =>
      response.writeHead(status, { location: elsewhere.url }).end(),
    );
    const [failure] = await new WebhookAnnounce(`${url}/s3cret`, { logger }).announce(
      envelope(),
      "created",
    );
    expect(failure?.error.message).toContain(`answered ${status}`);
    expect(failure?.error.message).not.toContain("s3cret");
    expect([requests.length, elsewhere.requests.length]).toEqual([1, 0]);
  });

  test.each([
    ["ftp://127.0.0.1/", {}],
    ["http://user:pass@127.0.0.1/", {}],
    ["not a url", {}],
    ["http://127.0.0.1/", { secret: "" }],
    ["http://127.0.0.1/", { headers: { a: "b\nc" } }],
  ])("refuses %s with %j at construction", (url, options) => {
    expect(thrownBy(() => new WebhookAnnounce(url, options)).code).toBe("invalid_options");
  });
});

describe("verifySignature", () => {
  test("verifies the Python package's signatures, as text and as bytes", () => {
    for (const { secret_utf8, body, header } of python.signed_webhooks) {
      expect(verifySignature(secret_utf8, body, header)).toBe(true);
      expect(verifySignature(secret_utf8, Buffer.from(body), header)).toBe(true);
      expect(verifySignature(secret_utf8, `${body} `, header)).toBe(false);
      expect(verifySignature("other", body, header)).toBe(false);
    }
  });

  test.each([undefined, null, "", "sha256=é", `sha256=${"é".repeat(64)}`])(
    "%j is false, not a throw",
    (header) => {
      expect(verifySignature("s", "{}", header)).toBe(false);
    },
  );
});

describe("WebhookVerifier", () => {
  test("accepts a request once, and a republish too", async () => {
    const verifier = new WebhookVerifier(["older", secret]);
    const [first, again] = [await sent(), await sent({}, envelope({ event_id: "another" }))];
    verifier.verify(first.body, first.headers);
    verifier.verify(again.body, new Headers(again.headers as never));
    expect(() => verifier.verify(first.body, first.headers)).toThrow(/replay/);
  });

  test("refuses a changed body, a changed time and missing headers", async () => {
    const { body, headers } = await sent();
    const verifier = new WebhookVerifier(secret);
    const later = String(Number(headers["webhook-timestamp"]) + 1);
    expect(() => verifier.verify(`${body} `, headers)).toThrow(/wrong signature/);
    expect(() => verifier.verify(body, { ...headers, "webhook-timestamp": later })).toThrow(
      /wrong signature/,
    );
    expect(() => verifier.verify(body, {})).toThrow(/lacks/);
  });

  test.each([-400_000, 400_000])("refuses a request signed %d ms from now", async (offset) => {
    const { body, headers } = await sent({
      clock: { ...systemClock, now: () => Date.now() + offset },
    });
    expect(() => new WebhookVerifier(secret).verify(body, headers)).toThrow(/too old or too new/);
  });
});
