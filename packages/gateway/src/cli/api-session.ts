import { userInfo } from "node:os";
import { AgentWaitError } from "@agent-wait/core";
import type { Principal } from "../access/credential.ts";
import { GatewayError } from "../errors.ts";
import { createApi } from "../http/api.ts";
import { callerOf } from "../http/authenticate.ts";
import type { Problem } from "../http/problem.ts";
import type { ApiFlags } from "./flags.ts";
import { withGateway } from "./settings.ts";

type Query = Readonly<Record<string, string | undefined>>;
type Send = (path: string, init: RequestInit) => Response | Promise<Response>;

export interface Api {
  get<Body>(path: string, query?: Query): Promise<Body>;
  post<Body = void>(path: string, body?: unknown): Promise<Body>;
}

/**
 * Runs `work` against the HTTP API: a running gateway's with `--url`, and otherwise the same routes
 * in this process. So a command does the same, and is refused the same, either way.
 */
export function withApi(flags: ApiFlags, work: (api: Api) => Promise<void>): Promise<void> {
  if (flags.url !== undefined) return work(apiOver(remote(flags.url)));
  return withGateway(flags, (gateway) => {
    const principal: Principal =
      flags.as === undefined
        ? { role: "operator", subject: userInfo().username }
        : { role: "person", subject: flags.as };
    const caller = callerOf(gateway, principal, "cli");
    return work(apiOver(createApi(gateway, { authenticate: async () => caller }).request));
  });
}

export function questionPath(id: string): string {
  return `/v1/questions/${encodeURIComponent(id)}`;
}

function remote(url: string): Send {
  const token = process.env.AGENT_WAIT_TOKEN;
  if (!/^https?:\/\/[^@]+$/.test(url)) {
    throw new GatewayError("invalid_options", "--url must be like http://127.0.0.1:4680.");
  }
  if (!token) throw new GatewayError("invalid_options", "--url needs a token in AGENT_WAIT_TOKEN.");

  return (path, init) =>
    fetch(url.replace(/\/$/, "") + path, {
      ...init,
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      redirect: "error",
      signal: AbortSignal.timeout(30_000),
    }).catch((cause: unknown) => {
      const message = `No gateway answered at ${url}. Check the URL, and that it is running.`;
      throw new AgentWaitError<string>("gateway_unreachable", message, { cause });
    });
}

function apiOver(send: Send): Api {
  return {
    async get<Body>(path: string, query: Query = {}) {
      const given = Object.entries(query).filter((pair): pair is [string, string] => !!pair[1]);
      return read<Body>(await send(`${path}?${new URLSearchParams(given).toString()}`, {}));
    },
    async post<Body>(path: string, body?: unknown) {
      return read<Body>(await send(path, { method: "POST", body: JSON.stringify(body) }));
    },
  };
}

async function read<Body>(response: Response): Promise<Body> {
  if (response.status === 204) return undefined as Body;
  const type = response.headers.get("content-type") ?? "";
  if (response.ok && type.startsWith("application/json")) return (await response.json()) as Body;
  if (type.startsWith("application/problem+json")) {
    const { code, detail, issues } = (await response.json()) as Problem;
    throw new AgentWaitError<string>(code, detail, { issues });
  }
  const message = `The server answered ${response.status}, but not as a gateway. Check --url.`;
  throw new AgentWaitError<string>("gateway_unreachable", message);
}
