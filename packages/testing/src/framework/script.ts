import type { JsonObject } from "@agent-wait/core";
import type { ModelCall, ModelMessage, ModelTurn } from "./harness.ts";

/** The calls of each turn. After the last turn the model signs off. */
export type Script = readonly (readonly ModelCall[])[];

/** A call of `name` for an order. Its id comes from the order unless one is given. */
export function call(name: string, order: string, args: JsonObject = {}, id?: string): ModelCall {
  return {
    id: id ?? `call_${name}_${order}`,
    name,
    args: { order, amount: 500, note: "", ...args },
  };
}

export function refund(order: string, args?: JsonObject, id?: string): ModelCall {
  return call("refund", order, args, id);
}

/** The prompt is the script itself, so the model has no state and any process can carry it on. */
export function promptFor(script: Script): string {
  return JSON.stringify(script);
}

/** The tool results since the user last spoke. */
export function resultsIn(messages: readonly ModelMessage[]): string[] {
  const start = messages.findLastIndex(({ role }) => role === "user");
  return messages.slice(start + 1).map(({ text }) => text);
}

export function nextTurn(messages: readonly ModelMessage[]): ModelTurn {
  const prompt = messages.findLast(({ role }) => role === "user");
  if (!prompt) throw new Error("The model was called with no user message.");
  let results = resultsIn(messages).length;
  for (const calls of JSON.parse(prompt.text) as Script) {
    if (results === 0) return { calls, text: "" };
    results -= calls.length;
  }
  if (results !== 0) throw new Error("The model was not given exactly one result for each call.");
  return { calls: [], text: "All done." };
}
