import { execFile } from "node:child_process";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { silentLogger } from "@agent-wait/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { DynamoDbAnnounce, EventBridgeAnnounce, SnsAnnounce, SqsAnnounce } from "../src/index.ts";
import { close, listen } from "./emulators.ts";
import { created } from "./fixtures.ts";

const options = { logger: silentLogger, timeoutMs: 60_000 };

const ANNOUNCERS = {
  sqs: (url: string) => new SqsAnnounce(`${url}/123456789012/queue`, options),
  sns: () => new SnsAnnounce("arn:aws:sns:us-east-1:123456789012:topic", options),
  eventbridge: () => new EventBridgeAnnounce("bus", options),
  dynamodb: () => new DynamoDbAnnounce("table", options),
};

test.each(Object.entries(ANNOUNCERS))(
  "the %s announcer is configured by the environment, and makes one attempt of the client's five",
  async (_, build) => {
    let requests = 0;
    const server = createServer((_request, response) => {
      requests++;
      response.writeHead(500).end();
    });
    const url = await listen(server);
    onTestFinished(async () => {
      vi.unstubAllEnvs();
      await close(server);
    });
    vi.stubEnv("AWS_PROFILE", undefined);
    vi.stubEnv("AWS_ENDPOINT_URL", url);
    vi.stubEnv("AWS_REGION", "us-east-1");
    vi.stubEnv("AWS_ACCESS_KEY_ID", "test");
    vi.stubEnv("AWS_SECRET_ACCESS_KEY", "test");
    vi.stubEnv("AWS_MAX_ATTEMPTS", "5");

    expect(await build(url).announce(created(), "created")).toHaveLength(1);
    expect(requests).toBe(1);
  },
);

test.each(Object.keys(ANNOUNCERS))("the %s entry loads no other client", async (entry) => {
  const script = join(import.meta.dirname, "list-clients.ts");
  const { stdout } = await promisify(execFile)(process.execPath, [script, entry]);

  expect(JSON.parse(stdout)).toEqual([`@aws-sdk/client-${entry}`]);
});
