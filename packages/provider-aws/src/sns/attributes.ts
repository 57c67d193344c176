import type { Envelope, Transition } from "@agent-wait/core";
import type { MessageAttributeValue } from "@aws-sdk/client-sns";
import { isAttributeValue } from "../support/messaging.ts";

export interface Attributes {
  readonly attributes: Record<string, MessageAttributeValue>;
  /** What stays in the body alone, and why. */
  readonly omitted: readonly { readonly name: string; readonly why: string }[];
}

// With more than this, SNS accepts the message and then discards it for a raw SQS subscription.
const MOST_ATTRIBUTES = 10;
// The body and the attributes count together.
const MESSAGE_BYTES = 256 * 1024;
const NAME = /^(?=.{1,256}$)(?!(aws|amazon)\.)[\w-]+(\.[\w-]+)*$/i;
const DATA_TYPE = "String";

/** The built-in attributes, then as many of the tags, in their order, as SNS would deliver. */
export function attributesOf(envelope: Envelope, transition: Transition, body: string): Attributes {
  const builtIn = { transition, thread_id: envelope.thread_id };
  const kept = new Map<string, MessageAttributeValue>();
  const omitted: { name: string; why: string }[] = [];
  let room = MESSAGE_BYTES - Buffer.byteLength(body);

  function add(name: string, value: string): void {
    const bytes = Buffer.byteLength(name + DATA_TYPE + value);
    const omit = (why: string): void => void omitted.push({ name, why });
    if (!NAME.test(name)) return omit("SNS refuses its name");
    if (!isAttributeValue(value)) return omit("SNS refuses its value");
    if (kept.size === MOST_ATTRIBUTES) return omit(`over ${MOST_ATTRIBUTES} attributes`);
    if (bytes > room) return omit("the message would be too large");
    kept.set(name, { DataType: DATA_TYPE, StringValue: value });
    room -= bytes;
  }

  for (const [name, value] of Object.entries(builtIn)) add(name, value);
  for (const [name, value] of Object.entries(envelope.tags)) {
    if (Object.hasOwn(builtIn, name)) omitted.push({ name, why: "its name is built in" });
    else add(name, value);
  }
  return { attributes: Object.fromEntries(kept), omitted };
}
