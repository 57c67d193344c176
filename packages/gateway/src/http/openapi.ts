import { envelopeSchema } from "@agent-wait/core";
import { z } from "zod";
import { PROBLEM_STATUS, type ProblemCode } from "./problem.ts";
import type { Route } from "./route.ts";
import { COMPONENTS } from "./schemas.ts";

const reference = (name: string): string => `#/components/schemas/${name}`;

/** The OpenAPI 3.1 document of `routes`, drawn from the schemas that the router checks with. */
export function describeApi(routes: readonly Route[], publicUrl: string | null): object {
  const names = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(COMPONENTS)) names.add(schema, { id });

  const jsonOf = (schema: z.ZodType, fallbackName: string): object => {
    const id = names.get(schema)?.id ?? fallbackName.replace(/^./, (first) => first.toUpperCase());
    names.add(schema, { id });
    return { "application/json": { schema: { $ref: reference(id) } } };
  };

  const operationOf = (route: Route): object => {
    const { name, summary, openTo, body, returns } = route;
    const content =
      typeof returns === "string" ? { [returns]: {} } : returns && jsonOf(returns, `${name}Result`);
    const successes = Object.entries(route.statuses).map(([status, description]) => [
      status,
      { description, content },
    ]);
    return {
      operationId: name,
      summary,
      description: `Roles: ${[...openTo, "operator"].join(", ")}.`,
      parameters: parametersOf(route),
      requestBody: body && { required: true, content: jsonOf(body, `${name}Request`) },
      responses: { ...Object.fromEntries(successes), ...problemsOf(route) },
    };
  };

  const paths: Record<string, object> = { "/healthz": { get: HEALTH } };
  for (const route of routes) {
    paths[route.path] = { ...paths[route.path], [route.method]: operationOf(route) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "agent-wait gateway", version: "1" },
    servers: [{ url: publicUrl ?? "." }],
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      schemas: schemasOf(names),
    },
  };
}

const HEALTH = {
  operationId: "health",
  summary: "Check that the gateway can reach its store",
  security: [],
  responses: { 200: { description: "It can." }, 503: { description: "It cannot." } },
};

function schemasOf(names: z.core.$ZodRegistry<{ id: string }>): object {
  const { schemas } = z.toJSONSchema(names, {
    io: "input",
    uri: reference,
    override({ zodSchema, jsonSchema }) {
      // Python's envelopes have none, so it is derived when it is left out.
      if (Object.is(zodSchema, envelopeSchema)) {
        jsonSchema.required = jsonSchema.required?.filter((field) => field !== "dedupe_key");
      }
    },
  });
  // Each was written as a document of its own, and here they are parts of one.
  for (const schema of Object.values(schemas)) {
    delete schema.$id;
    delete schema.$schema;
  }
  return schemas;
}

function parametersOf({ path, query }: Route): object[] {
  const id = { name: "id", in: "path", required: true, schema: { type: "string" } };
  const fields = Object.entries((query && z.toJSONSchema(query).properties) ?? {});
  return [
    ...(path.includes("{id}") ? [id] : []),
    ...fields.map(([name, schema]) => ({
      name,
      in: "query",
      schema,
      ...(name === "tags" && { style: "deepObject", explode: true }),
    })),
  ];
}

function problemsOf({ query, body, openTo, refusals = [] }: Route): object {
  const codes = new Set<ProblemCode>(["unauthenticated", "store_unavailable", ...refusals]);
  if (query ?? body) codes.add("invalid_request");
  if (body) codes.add("limit_exceeded");
  if (openTo.length < 2) codes.add("forbidden");

  const content = { "application/problem+json": { schema: { $ref: reference("Problem") } } };
  const byStatus = Map.groupBy(codes, (code) => PROBLEM_STATUS[code]);
  return Object.fromEntries(
    [...byStatus].map(([status, each]) => [status, { description: each.join(", "), content }]),
  );
}
