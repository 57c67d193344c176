import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import type { ChatResult } from "@langchain/core/outputs";

/** Each ticket, and the call that the model makes for it. */
export const TICKETS: Readonly<Record<string, { name: string; args: Record<string, unknown> }>> = {
  "ticket-4471": {
    name: "issue_refund",
    args: {
      order: "A-1001",
      customer: "Zoë Martin",
      amount: 1240,
      currency: "EUR",
      reason: "The espresso machine arrived with a cracked boiler.",
    },
  },
  "ticket-4472": {
    name: "send_reply",
    args: {
      to: "sam@example.com",
      draft:
        "Hi Sam,\n\nI am sorry that your order is late. It leaves our warehouse today.\n\nSupport",
    },
  },
  "ticket-4473": { name: "erase_account", args: { account: "northwind-labs" } },
};

/** Stands in for a real model, so that the demo needs no API key. It is told a ticket's id. */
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
    const text = messages.at(-1)?.text ?? "";
    const call = TICKETS[text];
    const message = new AIMessage(
      call ? { content: "", tool_calls: [{ id: text, ...call }] } : "Done.",
    );
    return { generations: [{ text: message.text, message }] };
  }
}
