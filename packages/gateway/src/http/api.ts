import { toIssues } from "@agent-wait/core/kit";
import { Hono, type Context } from "hono";
import type { z } from "zod";
import { GatewayError } from "../errors.ts";
import type { Gateway } from "../gateway.ts";
import type { Authenticate, Caller } from "./authenticate.ts";
import { limitBody, readBody, readQuery } from "./input.ts";
import { describeApi } from "./openapi.ts";
import { problem, problemFor } from "./problem.ts";
import type { Route } from "./route.ts";
import { decisionRoutes } from "./routes/decisions.ts";
import { messageRoutes } from "./routes/messages.ts";
import { operationRoutes } from "./routes/operations.ts";
import { questionRoutes } from "./routes/questions.ts";

const ROUTES = [...questionRoutes, ...decisionRoutes, ...messageRoutes, ...operationRoutes];
const GUARDED = ["/v1/*", "/metrics", "/openapi.json"];

interface ApiOptions {
  readonly authenticate: Authenticate;
  readonly signal?: AbortSignal;
}

type Authenticated = { Variables: { caller: Caller } };

/** The routes that need a credential. It is checked before a body is read or a path is known. */
export function createApi(gateway: Gateway, options: ApiOptions): Hono<Authenticated> {
  const api = new Hono<Authenticated>();
  api.onError((error) => problemFor(error, gateway.logger));

  for (const path of GUARDED) {
    api.use(path, async (c, next) => {
      const caller = await options.authenticate(c.req.raw);
      if (!caller) return unauthenticated();
      c.set("caller", caller);
      return next();
    });
  }
  api.use("/v1/*", limitBody);

  const serve = async (route: Route, c: Context<Authenticated>): Promise<Response> => {
    const caller = c.get("caller");
    const request = c.req.raw;
    assertAllowed(route, caller);
    const query = route.query && parse(route.query, readQuery(request), "query");
    const json = route.body && (await readBody(request));
    const body = route.parse ? route.parse(json) : route.body && parse(route.body, json, "body");
    const id = c.req.param("id") ?? "";
    return route.handle({ gateway, caller, id, query, body, request, stopping: options.signal });
  };

  for (const [template, routes] of Map.groupBy(ROUTES, ({ path }) => path)) {
    const path = template.replace("{id}", ":id");
    for (const route of routes) api[route.method](path, (c) => serve(route, c));
    const allow = routes.map(({ method }) => method.toUpperCase()).join(", ");
    api.all(path, () => problem("method_not_allowed", `Use ${allow}.`, { headers: { allow } }));
  }

  api.get("/openapi.json", (c) => c.json(describeApi(ROUTES, gateway.publicUrl)));
  api.all("/v1/*", () => problem("not_found", "There is no such route. See /openapi.json."));
  return api;
}

function assertAllowed({ openTo }: Route, { role }: Caller): void {
  if (role === "operator" || openTo.includes(role)) return;
  const roles = [...openTo, "operator"].join(" or ");
  throw new GatewayError("forbidden", `This needs a token with the role ${roles}, not ${role}.`);
}

function parse(schema: z.ZodType, value: unknown, what: string): unknown {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const issues = toIssues(error.issues);
  throw new GatewayError("invalid_request", `The ${what} is not valid.`, { issues });
}

function unauthenticated(): Response {
  const detail =
    "The token is missing, wrong, expired or revoked. " +
    "Send one from `agent-wait token create` as `Authorization: Bearer`.";
  return problem("unauthenticated", detail, { headers: { "www-authenticate": "Bearer" } });
}
