import { createHmac, timingSafeEqual } from "node:crypto";
import { AgentWaitError } from "../errors.ts";

/** The bytes that were sent. Parsing and serialising again would change the signature. */
export type RawBody = string | Uint8Array;

const STANDARD_PREFIX = "whsec_";

/** The value of `X-Agent-Wait-Signature`. */
export function bodySignature(secret: string, body: RawBody): string {
  return `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
}

/** One entry of Standard Webhooks' `webhook-signature`. */
export function standardSignature(
  secret: string,
  id: string,
  seconds: string,
  body: RawBody,
): string {
  const key = secret.startsWith(STANDARD_PREFIX)
    ? Buffer.from(secret.slice(STANDARD_PREFIX.length), "base64")
    : secret;
  return `v1,${createHmac("sha256", key).update(`${id}.${seconds}.`).update(body).digest("base64")}`;
}

/**
 * Whether `header`, an `X-Agent-Wait-Signature`, signs `body`. It also verifies the Python
 * package's webhooks. That signature holds no time, so to refuse replays use `WebhookVerifier`.
 */
export function verifySignature(
  secret: string,
  body: RawBody,
  header: string | readonly string[] | null | undefined,
): boolean {
  assertSecret(secret);
  return typeof header === "string" && sameText(header, bodySignature(secret, body));
}

export function sameText(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** An empty secret is most often an unset variable, and anyone could sign with it. */
export function assertSecret(secret: unknown): void {
  if (typeof secret === "string" && secret !== "" && secret !== STANDARD_PREFIX) return;
  throw new AgentWaitError(
    "invalid_options",
    "The webhook secret is empty. Pass a long random string.",
  );
}
