import { HttpAgent } from "@ag-ui/client";
import { FileStore } from "@agent-wait/core/history";
import type { FrameworkHarness } from "@agent-wait/testing/stubs";
import { AgUiAdapter } from "../src/index.ts";
import { serve } from "./server.ts";
import { toolAgent } from "./tool-agent.ts";

export const harness: FrameworkHarness = {
  name: "AG-UI",
  module: import.meta.url,
  async build(scenario) {
    const server = await serve(toolAgent(scenario));
    const store = new FileStore(scenario.folder);
    return {
      adapter: new AgUiAdapter(new HttpAgent({ url: server.url }), { store }),
      input: (text) => text,
      close: () => server.close(),
    };
  },
  skip: {
    "publishInterrupts agrees with pending": "The package is an adapter only.",
    "an edit that breaks a refinement of the tool's schema":
      "Only the JSON Schema of a remote tool reaches the adapter.",
    "kill -9 just after the body: it does not run again":
      "Here the kill would also take the server, before it has sent the result. See recovery.test.ts.",
    "wait options": "The tools are in another process, so there is no wait().",
    "typed questions": "The tools are in another process, so there is no wait().",
  },
};
