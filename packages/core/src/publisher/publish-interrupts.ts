import { CompositeAnnounce } from "../announce/composite-announce.ts";
import type { Framework } from "../gate/framework.ts";
import { createdEnvelope } from "../question/envelopes.ts";
import { assertPublishOptions, assertThreadId, type PublishOptions } from "./options.ts";
import type { Published } from "./outcome.ts";

/** For a host that runs the framework itself: announces what a run that has ended is parked on. */
export type PublishInterrupts<Result, Options = PublishOptions> = (
  result: Result,
  threadId: string,
  options: Options,
) => Promise<Published>;

/** Builds a package's `publishInterrupts`. */
export function createPublishInterrupts<Result>(
  framework: Pick<Framework<never, Result>, "interruptsIn">,
): PublishInterrupts<Result> {
  return async (result, threadId, options) => {
    assertThreadId(threadId);
    assertPublishOptions(options);
    const { announce, name = null, replyTo = null, logger } = options;
    const address = { threadId, agent: name, replyTo };
    const interrupts = await framework.interruptsIn(result, threadId);
    const open = interrupts.map(({ id, ask }) => createdEnvelope(address, id, ask));
    return { open, ...(await new CompositeAnnounce(announce, { logger }).fanOut(open)) };
  };
}
