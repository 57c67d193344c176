import { join } from "node:path";
import type { FrameworkHarness } from "@agent-wait/testing/stubs";
import { createTool } from "@mastra/core/tools";
import { MastraAdapter, publishInterrupts, wait } from "../src/index.ts";
import { openMastra, scriptedAgent } from "./mastra.ts";

export const agentHarness: FrameworkHarness = {
  name: "Mastra agent",
  module: import.meta.url,
  async build({ folder, tools, model }) {
    const built = tools.map(({ name, description, schema, policy, body }) => {
      const tool = createTool({ id: name, description, inputSchema: schema, execute: body });
      return [name, policy ? wait(policy, tool) : tool];
    });
    const agent = scriptedAgent("agent", model, {
      tools: Object.fromEntries(built),
      defaultOptions: { maxSteps: 20 },
    });
    const { expireLeases, close } = await openMastra(join(folder, "mastra.db"), {
      agents: { agent },
    });
    return {
      adapter: new MastraAdapter(agent),
      input: (text) => text,
      publishInterrupts: (result, threadId, options) =>
        publishInterrupts(result, threadId, { ...options, source: agent }),
      expireLease: expireLeases,
      close,
    };
  },
};
