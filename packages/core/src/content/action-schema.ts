import type { Issue } from "../errors.ts";
import {
  under,
  validate,
  type Checked,
  type JsonSchema,
  type StandardSchema,
} from "../support/schema.ts";
import { isPlainObject, type JsonObject } from "../wire/json.ts";

export interface Editing {
  readonly editable: readonly string[];
  /** The JSON Schema of all the arguments. Without it, an edit must keep the value's type. */
  readonly argsSchema?: JsonSchema | undefined;
  readonly args?: unknown;
}

/** The JSON Schema of `{ action, args?, reason? }`, where `args` holds only what may be edited. */
export function actionSchema(actions: readonly string[], editing: Editing): JsonSchema {
  const { editable, argsSchema, args } = editing;
  const described = propertiesOf(argsSchema);
  const fields = editable.map((name) => [
    name,
    described?.[name] ?? sameTypeAs(isPlainObject(args) ? args[name] : undefined),
  ]);
  return {
    type: "object",
    properties: {
      action: { type: "string", enum: actions },
      args: { type: "object", properties: Object.fromEntries(fields), additionalProperties: false },
      reason: { type: "string" },
    },
    required: ["action"],
    ...(fields.length > 0 && argsSchema?.$defs ? { $defs: argsSchema.$defs } : {}),
  };
}

/** Names in `editable` that the schema does not have. */
export function editableIssues({ editable, argsSchema }: Editing): Issue[] {
  const described = propertiesOf(argsSchema);
  if (!described) return [];
  const known = Object.keys(described);
  return editable
    .filter((name) => !known.includes(name))
    .map((name) => ({
      path: ["editable"],
      message: `There is no argument "${name}". The arguments are: ${known.join(", ")}`,
    }));
}

/**
 * Checks an edit against the real schema, which may hold rules that JSON Schema cannot state.
 * Gives the edited fields as the schema parsed them; `input` supplies the others for the check.
 */
export async function checkEdit(
  schema: StandardSchema | undefined,
  input: unknown,
  edit: JsonObject,
): Promise<Checked<Record<string, unknown>>> {
  const names = Object.keys(edit);
  if (!schema || names.length === 0) return { ok: true, value: edit };
  const checked = await validate(schema, { ...(isPlainObject(input) ? input : {}), ...edit });
  if (!checked.ok) return { ok: false, issues: under("args", checked.issues) };

  const parsed = isPlainObject(checked.value) ? checked.value : {};
  // People are shown parsed arguments. A schema that turns euros into cents would turn their
  // corrected cents into a hundred times as much.
  const rescaled = names.filter(
    (name) => typeof edit[name] === "number" && parsed[name] !== edit[name],
  );
  if (rescaled.length > 0) {
    const message =
      "The tool's schema would change this number, so the edit would not run as typed";
    return { ok: false, issues: rescaled.map((name) => ({ path: ["args", name], message })) };
  }
  return { ok: true, value: Object.fromEntries(names.map((name) => [name, parsed[name]])) };
}

function propertiesOf(schema: JsonSchema | undefined): JsonObject | undefined {
  return isPlainObject(schema?.properties) ? schema.properties : undefined;
}

function sameTypeAs(value: unknown): JsonSchema {
  if (value === undefined || value === null) return {};
  return { type: Array.isArray(value) ? "array" : typeof value };
}
