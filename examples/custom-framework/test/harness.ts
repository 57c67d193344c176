import type { FrameworkHarness } from "@agent-wait/testing/stubs";
import { Errand, type Session } from "../src/errand.ts";
import { ErrandAdapter, publishInterrupts, wait } from "../src/index.ts";

export const harness: FrameworkHarness<Session> = {
  name: "Errand",
  module: import.meta.url,
  build(scenario) {
    const tools = scenario.tools.map(({ name, schema, policy, body }) => {
      const tool = { name, schema, run: body };
      return policy ? wait(policy, tool) : tool;
    });
    const adapter = new ErrandAdapter(new Errand({ ...scenario, tools }));
    return { adapter, input: (text) => text, publishInterrupts };
  },
};
