import { parseDuration, parseOrThrow } from "@agent-wait/core";
import { z } from "zod";
import { GatewayError } from "../errors.ts";
import type { InboxOptions } from "./options.ts";

const LOOPBACK = /^http:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)/;
// Browsers keep a cookie for no longer.
const LONGEST_SESSION_SECONDS = 400 * 86_400;

const text = z.string().min(1);
const callback = z.custom((value) => typeof value === "function", "Expected a function");

const schema = z
  .strictObject({
    title: text,
    oidc: z.strictObject({
      issuer: z.url().refine((url) => url.startsWith("https://") || LOOPBACK.test(url), {
        error: "Use https, unless the provider is on this machine",
      }),
      clientId: text,
      clientSecret: text.optional(),
      label: text.optional(),
      claim: text.optional(),
      scope: text.optional(),
    }),
    sendSignInLink: callback,
    authenticate: callback,
    sessionLength: z
      .union([z.number(), z.string()])
      .refine((length) => parseDuration(length) <= LONGEST_SESSION_SECONDS, "At most 400 days"),
    clientAddress: callback,
  })
  .partial();

export function checkOptions(options: InboxOptions, publicUrl: string | null): void {
  parseOrThrow(schema, options, "invalid_options", "The inbox's options are not valid.");
  // A link built from a request's Host header would go wherever its sender liked.
  if (!publicUrl && (options.oidc ?? options.sendSignInLink)) {
    const message = "Signing in with `oidc` or `sendSignInLink` needs the gateway's `publicUrl`.";
    throw new GatewayError("invalid_options", message);
  }
}
