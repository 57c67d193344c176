import { defineConfig } from "vitest/config";

const SOURCE = "@agent-wait/source";

export default defineConfig({
  ssr: { resolve: { conditions: [SOURCE] } },
  test: {
    include: ["{packages,examples,tools}/*/{src,test}/**/*.test.ts"],
    // Many tests start real processes and databases. None asserts on elapsed time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: {
      // Child processes also run from source, so that no test needs a build.
      NODE_OPTIONS: `--conditions=${SOURCE}`,
      AWS_EC2_METADATA_DISABLED: "true",
      LANGSMITH_TRACING: "false",
      MASTRA_TELEMETRY_DISABLED: "1",
      OPENAI_AGENTS_DISABLE_TRACING: "1",
    },
  },
});
