import { createPublishInterrupts, type PublishInterrupts } from "@agent-wait/core";
import { langGraph } from "./inside/framework.ts";

/**
 * For a host that runs the graph itself: announces what the run is parked on. Give it the result
 * of `invoke`, or an array of all the chunks of a `"values"` or `"updates"` stream.
 */
export const publishInterrupts: PublishInterrupts<unknown> = createPublishInterrupts(langGraph);
