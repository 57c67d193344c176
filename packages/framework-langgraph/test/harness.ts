import { join } from "node:path";
import type { FrameworkHarness } from "@agent-wait/testing/stubs";
import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { createAgent } from "langchain";
import { LangGraphAdapter, publishInterrupts, raiseInterrupt, wait } from "../src/index.ts";
import { ScriptedModel } from "./scripted-model.ts";

export const harness: FrameworkHarness = {
  name: "LangGraph",
  module: import.meta.url,
  raiseInterrupt,
  build(scenario) {
    const checkpointer = SqliteSaver.fromConnString(join(scenario.folder, "threads.db"));
    const tools = scenario.tools.map(({ body, policy, ...fields }) => {
      const plain = tool(body, fields);
      return policy ? wait(policy, plain) : plain;
    });
    const model = new ScriptedModel(async (messages) => {
      const { text, calls } = await scenario.model(
        messages
          .filter(({ type }) => type !== "ai")
          .map((message) => ({
            role: message.type === "tool" ? "tool" : "user",
            text: message.text,
          })),
      );
      return new AIMessage({ content: text, tool_calls: [...calls] });
    });
    return {
      adapter: new LangGraphAdapter(createAgent({ model, tools, checkpointer })),
      input: (text) => ({ messages: [{ role: "user", content: text }] }),
      publishInterrupts,
      close: () => void checkpointer.db.close(),
    };
  },
};
