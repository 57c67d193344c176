import { Hono } from "hono";
import type { Gateway } from "../gateway.ts";
import type { InboxOptions } from "./options.ts";

/** The pages on which people answer. */
export function createInbox(gateway: Gateway, options: InboxOptions = {}): Hono {
  return new Hono().get("/", (c) => c.text(options.title ?? gateway.publicUrl ?? "agent-wait"));
}
