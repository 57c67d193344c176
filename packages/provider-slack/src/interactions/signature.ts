import { createHmac, timingSafeEqual } from "node:crypto";

const WINDOW_MS = 5 * 60_000;

/** Whether Slack sent this body, and lately. It says nothing of what its sender may do. */
export function isFromSlack(
  { headers, body }: { readonly headers: Headers; readonly body: Uint8Array },
  secret: string,
  now: number,
): boolean {
  const timestamp = headers.get("x-slack-request-timestamp") ?? "";
  if (!/^\d+$/.test(timestamp) || Math.abs(now - Number(timestamp) * 1000) > WINDOW_MS)
    return false;
  const hmac = createHmac("sha256", secret).update(`v0:${timestamp}:`).update(body);
  const expected = Buffer.from(`v0=${hmac.digest("hex")}`);
  const given = Buffer.from(headers.get("x-slack-signature") ?? "");
  return given.length === expected.length && timingSafeEqual(given, expected);
}
