import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";

type Script = (messages: BaseMessage[]) => AIMessage | Promise<AIMessage>;

/** A model whose turn depends on the conversation alone, so any process can take it up. */
export class ScriptedModel extends BaseChatModel {
  readonly #script: Script;

  constructor(script: Script) {
    super({});
    this.#script = script;
  }

  _llmType() {
    return "scripted";
  }

  override bindTools() {
    return this;
  }

  async _generate(messages: BaseMessage[]) {
    const message = await this.#script(messages);
    return { generations: [{ text: message.text, message }] };
  }
}

export type Calls = [name: string, args: Record<string, unknown>][];

/** Makes the calls that the user's message lists as JSON, and then says "done". */
export function obey(messages: BaseMessage[]): AIMessage {
  const last = messages.at(-1)!;
  if (last.type !== "human") return new AIMessage("done");
  const tool_calls = (JSON.parse(last.text) as Calls).map(([name, args], index) => ({
    id: `call_${messages.length}_${index}`,
    name,
    args,
  }));
  return new AIMessage({ content: tool_calls.length > 0 ? "" : "done", tool_calls });
}

/** The input that has `obey` make these calls in one turn. */
export function asking(...calls: Calls) {
  return { messages: [{ role: "user", content: JSON.stringify(calls) }] };
}
