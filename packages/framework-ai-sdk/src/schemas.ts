import type { JsonSchema, StandardSchema } from "@agent-wait/core";
import { isPlainObject, toError } from "@agent-wait/core/kit";
import { asSchema, type FlexibleSchema } from "ai";

/** Any schema that the AI SDK takes, as a Standard Schema. */
export function standardSchemaFor(schema: FlexibleSchema): StandardSchema {
  if ("~standard" in schema) return schema as StandardSchema;
  const validate = async (value: unknown) => {
    const checked = (await asSchema(schema).validate?.(value)) ?? { success: true, value };
    return checked.success
      ? { value: checked.value as unknown }
      : { issues: [{ message: toError(checked.error).message }] };
  };
  return { "~standard": { validate } };
}

/** `undefined` for a schema that describes itself, or only through a promise. */
export function jsonSchemaFor(schema: FlexibleSchema): JsonSchema | undefined {
  if (standardSchemaFor(schema)["~standard"].jsonSchema) return undefined;
  const { jsonSchema } = asSchema(schema);
  return isPlainObject(jsonSchema) ? (jsonSchema as JsonSchema) : undefined;
}
