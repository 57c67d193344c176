import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { z } from "zod";
import manifest from "../manifest.json" with { type: "json" };
import { escaped, messageBlocks, modal, type Block, type Modal } from "./block-kit.ts";

export const TOKEN = "xoxb-test";

/** The methods that the emulator has, and the scopes that Slack asks for each. */
export const SCOPES: Record<string, string[]> = {
  "auth.test": [],
  "chat.postEphemeral": ["chat:write"],
  "chat.postMessage": ["chat:write"],
  "chat.update": ["chat:write"],
  "users.info": ["users:read", "users:read.email"],
  "users.lookupByEmail": ["users:read.email"],
  "views.open": [],
};

export interface Posted {
  channel: string;
  ts: string;
  text: string;
  blocks: Block[];
  thread: string[];
}

type Args = Record<string, string>;
type Reply = Record<string, unknown> & { status?: number; retryAfter?: number };
/** Runs before a call. What it resolves to, if anything, is sent in place of the usual reply. */
type Interception = (method: string, args: Args) => Reply | undefined | Promise<Reply | undefined>;

const member = (id: string, email: string, rest: object = {}) => ({
  id,
  team_id: "THOME",
  is_email_confirmed: true,
  profile: { email },
  ...rest,
});

const MEMBERS = [
  member("UANA", "Ana@Example.com"),
  member("UBEN", "ben@example.com"),
  member("UCFO", "cfo@example.com"),
  member("UOLGA", "olga@example.com"),
  member("UEVE", "eve@example.com"),
  member("UVISITOR", "ana@example.com", { team_id: "TOTHER" }),
  member("UUNCONFIRMED", "ana@example.com", { is_email_confirmed: false }),
  member("UGONE", "ana@example.com", { deleted: true }),
];

const json = z.string().transform((value): unknown => JSON.parse(value));
const message = z.object({ text: escaped(4000), blocks: json.pipe(messageBlocks) });
const refuse = (error: string): Reply => ({ ok: false, error });

/** The Web API on loopback. A request that breaks a rule of Slack's fails the test that made it. */
export async function startSlack() {
  const violations: string[] = [];
  const triggers = new Set<string>();
  let posts = 0;
  const slack = {
    url: "",
    calls: [] as string[],
    cards: [] as Posted[],
    whispers: [] as { user: string; text: string }[],
    modals: [] as Modal[],
    intercept: undefined as Interception | undefined,
    trigger() {
      const id = crypto.randomUUID();
      triggers.add(id);
      return id;
    },
  };
  const find = (channel?: string, ts?: string) =>
    slack.cards.find((card) => card.channel === channel && card.ts === ts);

  const methods: Record<string, (args: Args) => Reply> = {
    "auth.test": () => ({ team_id: "THOME" }),
    "users.info"({ user: id }) {
      const user = MEMBERS.find((each) => each.id === id);
      return user ? { user } : refuse("user_not_found");
    },
    "users.lookupByEmail"({ email }) {
      const user = MEMBERS.find(({ profile }) => profile.email.toLowerCase() === email);
      return user ? { user } : refuse("users_not_found");
    },
    "chat.postMessage"(args) {
      expect(args).toMatchObject({ unfurl_links: "false", unfurl_media: "false", parse: "none" });
      const content = message.parse(args);
      const posted = { channel: args.channel!.replace(/^U/, "D"), ts: `1900000000.${++posts}00` };
      if (args.thread_ts) find(args.channel, args.thread_ts)!.thread.push(content.text);
      else slack.cards.push({ ...posted, ...content, thread: [] });
      return posted;
    },
    "chat.update"(args) {
      expect(args).toMatchObject({ parse: "none", link_names: "false" });
      const card = find(args.channel, args.ts);
      return card ? { ...Object.assign(card, message.parse(args)) } : refuse("message_not_found");
    },
    "chat.postEphemeral"(args) {
      slack.whispers.push({ user: args.user!, text: message.parse(args).text });
      return {};
    },
    "views.open"({ trigger_id, view }) {
      if (!triggers.delete(trigger_id!)) return refuse("invalid_trigger_id");
      slack.modals.push(json.pipe(modal).parse(view));
      return {};
    },
  };

  async function answer(request: IncomingMessage): Promise<Reply> {
    const method = request.url!.replace("/api/", "");
    const args = Object.fromEntries(new URLSearchParams(await text(request)));
    slack.calls.push(method);
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return refuse("invalid_auth");
    try {
      expect(manifest.oauth_config.scopes.bot).toEqual(expect.arrayContaining(SCOPES[method]!));
      return (await slack.intercept?.(method, args)) ?? methods[method]!(args);
    } catch (error) {
      violations.push(`${method}: ${String(error)}`);
      return refuse("invalid_blocks");
    }
  }

  async function serve(request: IncomingMessage, response: ServerResponse) {
    const { status = 200, retryAfter, ...body } = await answer(request);
    if (retryAfter) response.setHeader("retry-after", retryAfter);
    response.writeHead(status, { "content-type": "application/json" });
    response.end(JSON.stringify({ ok: true, ...body }));
  }

  const server = createServer((request, response) => void serve(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  slack.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/api/`;
  onTestFinished(() => {
    server.close().closeAllConnections();
    expect(violations).toEqual([]);
  });
  return slack;
}
