import { currentWait } from "@agent-wait/core";
import { wait } from "@agent-wait/framework-ai-sdk";
import { bedrock } from "@ai-sdk/amazon-bedrock";
import { tool, ToolLoopAgent } from "ai";
import { z } from "zod";
import { env } from "./env.ts";

const refund = tool({
  description: "Refund an order.",
  inputSchema: z.object({ order: z.string(), amount: z.number().positive() }),
  execute({ order, amount }) {
    // Call your payment provider here, with this key: after a crash the body runs again with it.
    const { idempotencyKey } = currentWait();
    console.info("refunded", { idempotencyKey });
    return `Refunded ${amount} on ${order}.`;
  },
});

export const refunds = new ToolLoopAgent({
  model: bedrock(env("MODEL_ID")),
  instructions: "You handle requests for refunds.",
  tools: {
    refund: wait(
      {
        timeout: "P3D",
        default: { action: "reject", reason: "Nobody answered in time." },
        tags: { team: "finance" },
        editable: ["amount"],
      },
      refund,
    ),
  },
});
