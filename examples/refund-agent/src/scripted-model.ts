import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import type { ChatResult } from "@langchain/core/outputs";

/** Stands in for a real model, so that the demo needs no API key. */
export class ScriptedModel extends BaseChatModel {
  constructor() {
    super({});
  }

  _llmType(): string {
    return "scripted";
  }

  override bindTools(): this {
    return this;
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    const message = respondTo(messages.at(-1)?.text ?? "");
    return { generations: [{ text: message.text, message }] };
  }
}

function respondTo(text: string): AIMessage {
  const [, amount, order] = /refund \$(\d+) for order (\w+)/.exec(text) ?? [];
  if (order) {
    const call = { id: `call_${order}`, name: "refund", args: { order, amount: Number(amount) } };
    return new AIMessage({ content: "", tool_calls: [call] });
  }
  return new AIMessage(text.startsWith("Refunded") ? text : "Sorry, that refund was not approved.");
}
