import type { ModelMessage, ModelTurn } from "@agent-wait/testing/stubs";
import { convertArrayToReadableStream, MockLanguageModelV4 } from "ai/test";

type Request = Parameters<MockLanguageModelV4["doGenerate"]>[0];

type Script = (messages: readonly ModelMessage[]) => ModelTurn | Promise<ModelTurn>;

const usage = {
  inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 1, text: 1, reasoning: 0 },
};

/** A model that says what `script` gives for the conversation so far. */
export function scriptedModel(script: Script): MockLanguageModelV4 {
  async function turn({ prompt, abortSignal }: Request) {
    // As a provider's fetch does.
    abortSignal?.throwIfAborted();
    const { calls, text } = await script(conversation(prompt));
    const toolCalls = calls.map(({ id, name, args }) => ({
      type: "tool-call" as const,
      toolCallId: id,
      toolName: name,
      input: JSON.stringify(args),
    }));
    const unified = calls.length > 0 ? ("tool-calls" as const) : ("stop" as const);
    return { toolCalls, text, finishReason: { unified, raw: undefined } };
  }
  return new MockLanguageModelV4({
    async doGenerate(request) {
      const { toolCalls, text, finishReason } = await turn(request);
      const content = toolCalls.length > 0 ? toolCalls : [{ type: "text" as const, text }];
      return { content, finishReason, usage, warnings: [] };
    },
    async doStream(request) {
      const { toolCalls, text, finishReason } = await turn(request);
      const words = [
        { type: "text-start", id: "t" },
        { type: "text-delta", id: "t", delta: text },
        { type: "text-end", id: "t" },
      ] as const;
      const finish = { type: "finish", finishReason, usage } as const;
      return {
        stream: convertArrayToReadableStream([
          ...(toolCalls.length > 0 ? toolCalls : words),
          finish,
        ]),
      };
    },
  });
}

function conversation(prompt: Request["prompt"]): ModelMessage[] {
  return prompt.flatMap((message): ModelMessage[] => {
    if (message.role === "user") {
      const text = message.content.map((part) => (part.type === "text" ? part.text : "")).join("");
      return [{ role: "user", text }];
    }
    if (message.role !== "tool") return [];
    return message.content
      .filter((part) => part.type === "tool-result")
      .map(({ output }) => ({
        role: "tool",
        text: output.type === "text" ? output.value : JSON.stringify(output),
      }));
  });
}
