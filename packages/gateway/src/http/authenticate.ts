import { createHash, timingSafeEqual } from "node:crypto";
import type { Actor } from "@agent-wait/core/gateway";
import type { Principal } from "../access/credential.ts";
import type { Gateway } from "../gateway.ts";

/** Who is making a request, as their credential says. Nothing in a body can change it. */
export interface Caller {
  readonly role: Principal["role"];
  readonly actor: Actor;
  /** The one agent that an agent's token may act for. */
  readonly agent?: string;
}

/** Resolves to `null` if the request has no usable credential. */
export type Authenticate = (request: Request) => Promise<Caller | null>;

/** Reads `Authorization: Bearer`, and never a cookie, so no other site can make a browser call. */
export function bearerTokens(gateway: Gateway, operatorToken?: string): Authenticate {
  const operatorHash = operatorToken ? hash(operatorToken) : undefined;

  return async ({ headers }) => {
    const token = /^bearer +(.+)$/i.exec(headers.get("authorization") ?? "")?.[1];
    if (token === undefined) return null;
    const principal: Principal | null =
      operatorHash && timingSafeEqual(hash(token), operatorHash)
        ? { role: "operator", subject: "operator" }
        : await gateway.credentials.verify(token);
    return principal && callerOf(gateway, principal, "api");
  };
}

export function callerOf(gateway: Gateway, { role, subject }: Principal, via: string): Caller {
  if (role === "agent") return { role, actor: { by: subject, via }, agent: subject };
  const operator = gateway.isOperator({ by: subject, operator: role === "operator" });
  return { role: operator ? "operator" : "person", actor: { by: subject, operator, via } };
}

function hash(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}
