import type { Json } from "@agent-wait/core";
import type { AttributeValue } from "@aws-sdk/client-dynamodb";

export type Item = Record<string, AttributeValue>;

// An item may nest 32 levels, itself included.
const DEEPEST = 31;

/**
 * One field of a row, as native maps and lists. A value that DynamoDB would refuse or alter is kept
 * whole as JSON text, under `<name>_json`.
 */
export function writeField(name: string, value: Json): [name: string, value: AttributeValue] {
  return isNative(value, DEEPEST)
    ? [name, toAttribute(value)]
    : [`${name}_json`, { S: JSON.stringify(value) }];
}

/** The reverse of `writeField`. `undefined` if the row has no such field. */
export function readField(item: Item, name: string): Json | undefined {
  const text = item[`${name}_json`]?.S;
  if (text !== undefined) return JSON.parse(text) as Json;
  return item[name] && fromAttribute(item[name]);
}

function isNative(value: Json | undefined, levels: number): boolean {
  if (typeof value === "string") return value.isWellFormed();
  if (typeof value === "number") {
    return value === 0 || (Math.abs(value) >= 1e-130 && Math.abs(value) < 1e126);
  }
  if (typeof value !== "object" || value === null) return true;
  return (
    levels > 0 &&
    Object.entries(value).every(([key, child]) => isNativeKey(key) && isNative(child, levels - 1))
  );
}

function isNativeKey(key: string): boolean {
  // The SDK copies maps by assignment, which would lose `__proto__`.
  return key !== "" && key !== "__proto__" && key.isWellFormed();
}

function toAttribute(value: Json = null): AttributeValue {
  if (value === null) return { NULL: true };
  if (typeof value === "string") return { S: value };
  if (typeof value === "number") return { N: String(value) };
  if (typeof value === "boolean") return { BOOL: value };
  if (Array.isArray(value)) return { L: value.map(toAttribute) };
  const entries = Object.entries(value).filter(([, child]) => child !== undefined);
  return { M: Object.fromEntries(entries.map(([key, child]) => [key, toAttribute(child)])) };
}

function fromAttribute({ S, N, BOOL, L, M }: AttributeValue): Json {
  if (N !== undefined) return Number(N);
  if (L) return L.map(fromAttribute);
  if (M) return Object.fromEntries(Object.entries(M).map(([k, v]) => [k, fromAttribute(v)]));
  return S ?? BOOL ?? null;
}
