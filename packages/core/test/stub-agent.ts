import { FakeClock, InMemoryAnnounce, StubFramework } from "@agent-wait/testing/stubs";
import {
  createRaisers,
  silentLogger,
  WaitPublisher,
  type Json,
  type PublisherOptions,
} from "../src/index.ts";

export const stub = new StubFramework();
export const raise = createRaisers(stub, stub.currentContext);

/** A publisher around `run`, with short ways to start and answer its thread. */
export function stubAgent(run: (input: never) => unknown, options: Partial<PublisherOptions> = {}) {
  const heard = new InMemoryAnnounce();
  const clock = new FakeClock();
  const agent = new WaitPublisher(stub.adapter(run), {
    announce: [heard],
    clock,
    logger: silentLogger,
    ...options,
  });
  return {
    agent,
    heard,
    clock,
    start: (input: unknown = null, thread_id = "t") => agent.handle({ thread_id, input }),
    async answer(answer: Json, more: object = {}, runOptions = {}) {
      const [open] = await agent.pending("t");
      return agent.handle({ ...open!.reply_with, answer, ...more }, runOptions);
    },
  };
}
