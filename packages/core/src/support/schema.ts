import { z } from "zod";
import { AgentWaitError, type ErrorCode, type Issue } from "../errors.ts";
import type { JsonObject } from "../wire/json.ts";

export type JsonSchema = JsonObject;

interface SchemaIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type SchemaResult<Output> =
  | { readonly value: Output; readonly issues?: undefined }
  | { readonly issues: readonly SchemaIssue[] };

/** The part of Standard Schema that is used here. zod, Valibot and ArkType schemas fit. */
export interface StandardSchema<Output = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => SchemaResult<Output> | Promise<SchemaResult<Output>>;
    readonly types?: { readonly output: Output } | undefined;
    readonly jsonSchema?: {
      readonly input: (options: {
        readonly target: "draft-2020-12";
        readonly libraryOptions?: Record<string, unknown>;
      }) => Record<string, unknown>;
    };
  };
}

/** A value that passed a check, or the reasons why it did not. */
export type Checked<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly issues: readonly Issue[] };

export function toIssues(issues: readonly SchemaIssue[]): Issue[] {
  return issues.map(({ message, path = [] }) => ({
    message,
    path: path.map((step) => {
      const key = typeof step === "object" ? step.key : step;
      return typeof key === "number" ? key : String(key);
    }),
  }));
}

export function under(field: string, issues: readonly Issue[]): Issue[] {
  return issues.map(({ path, message }) => ({ path: [field, ...path], message }));
}

export async function validate<Output>(
  schema: StandardSchema<Output>,
  value: unknown,
): Promise<Checked<Output>> {
  const result = await schema["~standard"].validate(value);
  return result.issues
    ? { ok: false, issues: toIssues(result.issues) }
    : { ok: true, value: result.value };
}

/** Parses one of our own formats, or throws an error that lists every problem. */
export function parseOrThrow<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
  code: ErrorCode,
  summary: string,
): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new AgentWaitError(code, summary, { issues: toIssues(result.error.issues) });
}

/** What the schema accepts as input, if its library implements Standard JSON Schema. */
export function jsonSchemaOf(schema: StandardSchema): JsonSchema | undefined {
  return schema["~standard"].jsonSchema?.input({
    target: "draft-2020-12",
    // Without this, one Date field would make zod refuse to describe the others.
    libraryOptions: { unrepresentable: "any" },
  }) as JsonSchema | undefined;
}

// Most questions repeat a few schemas, and compiling one costs far more than checking a value.
const compiled = new Map<string, z.ZodType>();
const MOST_COMPILED = 256;

/** Checks a value against a JSON Schema. A schema that cannot be evaluated accepts nothing. */
export function checkJsonSchema(schema: JsonSchema, value: unknown): Issue[] {
  const validator = compileJsonSchema(schema);
  if (!validator.ok) return [...validator.issues];
  return toIssues(validator.value.safeParse(value).error?.issues ?? []);
}

export function compileJsonSchema(schema: JsonSchema): Checked<z.ZodType> {
  const key = JSON.stringify(schema);
  let value = compiled.get(key);
  if (!value) {
    try {
      // A registry of its own keeps these schemas' ids out of the host's global one.
      value = z.fromJSONSchema(schema, { registry: z.registry() });
    } catch (error) {
      const message = `The answer's JSON Schema cannot be checked: ${String(error)}`;
      return { ok: false, issues: [{ path: [], message }] };
    }
    if (compiled.size >= MOST_COMPILED) compiled.clear();
    compiled.set(key, value);
  }
  return { ok: true, value };
}
