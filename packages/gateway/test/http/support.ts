import { randomUUID } from "node:crypto";
import { parseEnvelope, silentLogger, type Envelope } from "@agent-wait/core";
import { onTestFinished } from "vitest";
import type { Problem } from "../../src/http/problem.ts";
import {
  createGateway,
  type Gateway,
  type GatewayOptions,
  type Principal,
} from "../../src/index.ts";

export const OPERATOR_TOKEN = "an-operator-token-that-is-long-enough";
export const APPROVE = { action: "approve" };
export const REJECT = { action: "reject" };

/** A refund for `ana` and the `finance` group to approve, from the agent `refunds`. */
export function refund(fields: Record<string, unknown> = {}): Envelope {
  const ids = {
    thread_id: fields.thread_id ?? randomUUID(),
    question_id: fields.question_id ?? "q",
  };
  return parseEnvelope({
    type: "wait.created",
    event_id: randomUUID(),
    question: { function: "refund", args: { amount: 410 } },
    allowed_actions: ["approve", "reject"],
    reply_with: ids,
    agent: "refunds",
    features: { routing: { primary: { users: ["ana@example.com"], channels: ["finance"] } } },
    ...ids,
    ...fields,
  });
}

export function replyTo({ thread_id, question_id }: Envelope, answer: unknown) {
  return { thread_id, question_id, answer };
}

/** Calls the API with one token. A body that is not text or bytes is sent as JSON. */
export function callerWith(
  send: (request: Request) => Promise<Response>,
  token: string | null,
  base = "http://gateway.test",
) {
  async function call<Body>(method: string, path: string, content?: unknown) {
    const raw = typeof content === "string" || content instanceof Uint8Array;
    const response = await send(
      new Request(base + path, {
        method,
        headers: token === null ? {} : { authorization: `Bearer ${token}` },
        body: raw ? (content as RequestInit["body"]) : JSON.stringify(content),
      }),
    );
    const text = await response.text();
    const json = response.headers.get("content-type")?.includes("json");
    const body = (json ? JSON.parse(text) : undefined) as Body & Omit<Problem, "status">;
    return { status: response.status, headers: response.headers, text, body };
  }
  return {
    call,
    get: <Body = object>(path: string) => call<Body>("GET", path),
    post: <Body = object>(path: string, body?: unknown) => call<Body>("POST", path, body),
  };
}

export async function callerAs(gateway: Gateway, role: Principal["role"], subject: string) {
  const { token } = await gateway.credentials.issue({ role, subject });
  return callerWith(gateway.fetch, token);
}

/** A gateway that lasts for one test, and a caller of each kind. */
export async function serveApi(options: GatewayOptions = {}) {
  const gateway = await createGateway({
    store: "sqlite::memory:",
    groups: { finance: ["bo@example.com"] },
    logger: silentLogger,
    ...options,
    http: { operatorToken: OPERATOR_TOKEN, ...options.http },
  });
  onTestFinished(() => gateway.close());
  return {
    gateway,
    nobody: callerWith(gateway.fetch, null),
    operator: callerWith(gateway.fetch, OPERATOR_TOKEN),
    agent: await callerAs(gateway, "agent", "refunds"),
    ana: await callerAs(gateway, "person", "Ana@Example.com"),
    bo: await callerAs(gateway, "person", "bo@example.com"),
    stranger: await callerAs(gateway, "person", "zed@example.com"),
  };
}
