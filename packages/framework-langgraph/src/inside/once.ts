import { toError } from "@agent-wait/core/kit";
import { Command, isCommand, isGraphBubbleUp } from "@langchain/langgraph";
import { withCall, type Call, type Callee } from "./call.ts";

/** Runs the gated body. Only what is thrown in here spends the approval. */
export type Spend = <Value>(body: () => Value) => Promise<Awaited<Value>>;

/** Passes a call through its gate. */
export type Make<Value> = (call: Call | undefined, spend: Spend) => Promise<Value>;

/** For a call that nothing is stored about. */
export const unrecorded: Spend = (body) => Promise.resolve(body());

/**
 * Makes a gated call at most once. LangGraph enters a node again for each answer, and a replay
 * then gets what the call returned, or what its body threw.
 */
export function once<Value>(callee: Callee, make: Make<Value>): Promise<Value> {
  return withCall(callee, async (call) => {
    if (!call) return make(call, unrecorded);
    const { id, journal } = call;
    const returned = journal.get(id, "returned");
    if (returned) return unpack(returned.value) as Value;
    const threw = journal.get(id, "threw");
    if (threw) throw Object.assign(new Error(threw.message), { name: threw.name });

    const value = await make(call, (body) => spend(call, body));
    await journal.record(id, "returned", { value: pack(value) });
    return value;
  });
}

async function spend<Value>(call: Call, body: () => Value): Promise<Awaited<Value>> {
  try {
    return await body();
  } catch (error) {
    // An aborted body is like one whose process died: it runs again, with the same key.
    if (!isGraphBubbleUp(error) && !call.config.signal?.aborted) {
      const { name, message } = toError(error);
      await call.journal.record(call.id, "threw", { name, message });
    }
    throw error;
  }
}

type Packed =
  | { readonly command: ConstructorParameters<typeof Command>[0] }
  | { readonly items: readonly Packed[] }
  | { readonly plain: unknown };

// A checkpointer gives a `Command` back as a plain object, and without its `graph`.
function pack(value: unknown): Packed {
  if (isCommand(value)) {
    const { graph, update, goto, resume } = value;
    return { command: { graph, update, goto, resume } };
  }
  if (Array.isArray(value) && value.some(isCommand)) return { items: value.map(pack) };
  return { plain: value };
}

function unpack(value: unknown): unknown {
  const packed = value as Packed;
  if ("command" in packed) return new Command(packed.command);
  return "items" in packed ? packed.items.map(unpack) : packed.plain;
}
