// A worker process that prints each span that it ends, as a line of JSON.
import { silentLogger, WaitPublisher, Worker } from "@agent-wait/core";
import { StubFramework } from "@agent-wait/testing/stubs";
import { GatewayClient } from "../src/index.ts";
import { tracerFor } from "./spans.ts";

const gateway = new GatewayClient({ url: process.env.GATEWAY_URL!, token: process.env.TOKEN! });
const framework = new StubFramework();
const refund = framework.wait(
  { users: ["ana@example.com"] },
  { name: "refund", body: () => "paid" },
);
const agent = new WaitPublisher(framework.adapter(refund), {
  name: "refunds",
  announce: [gateway.announcer],
  tracer: tracerFor((span) => console.log(JSON.stringify(span))),
  logger: silentLogger,
});
new Worker(gateway.source, [agent], { logger: silentLogger }).start();
