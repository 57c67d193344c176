import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import {
  getConfig,
  GraphInterrupt,
  isGraphBubbleUp,
  isParentCommand,
  task,
  type LangGraphRunnableConfig,
} from "@langchain/langgraph";
import { configurableOf } from "../internals.ts";
import type { Journal } from "../journal.ts";
import { supervisionOf } from "../supervision.ts";
import { CallSite, type CallIdentity } from "./call-site.ts";

/** One gated call or raised question, in a graph that has a checkpointer. */
export interface Call extends CallIdentity {
  /** The caller's config, moved into this call's own task. */
  readonly config: LangGraphRunnableConfig;
  readonly journal: Pick<Journal, "get" | "record">;
}

export interface Callee {
  readonly key: string;
  readonly toolCallId?: string | undefined;
  /** The call is the whole of its node, so it has no siblings and its node's task will do. */
  readonly isNode?: boolean;
}

/**
 * Runs `work` in a LangGraph task of its own. The run then waits for it even if a sibling parks
 * the node, and whatever it asks or starts is counted apart from its siblings. `work` gets no call
 * if there is nowhere to store one, and is run on every replay, so it must consult the journal.
 */
export async function withCall<Value>(
  { key, toolCallId, isNode = false }: Callee,
  work: (call: Call | undefined) => Promise<Value>,
): Promise<Value> {
  const caller = getConfig();
  const site = CallSite.of(caller, isNode);
  if (!site) return work(undefined);
  // `Promise.all` lets a slow branch outlive a node that has parked. The next replay makes its call.
  if (supervisionOf(caller)?.ended) throw standStill();

  const identity = site.identify(key, toolCallId);
  const attempt = (config: LangGraphRunnableConfig) => settle(site, identity, config, work);
  const inThisTask = () => attempt(moveInto(getConfig(), caller, site, identity.id));
  const settled = isNode
    ? await inThisTask()
    : ((await inNewTask(identity.id, inThisTask)) ?? (await attempt(caller)));
  if (settled.status === "fulfilled") return settled.value;
  throw readdressed(settled.reason, caller);
}

/** Gives `undefined` if LangGraph skipped the task, because it finished in an earlier run. */
async function inNewTask<Value>(
  id: string,
  work: () => Promise<Value>,
): Promise<Value | undefined> {
  let value: Value | undefined;
  try {
    await task(`wait_${id.slice(0, 12)}`, async () => {
      value = await work();
      return {};
    })();
  } catch (error) {
    // The task has already failed the run. A ToolNode must not turn that into the tool's result.
    throw isGraphBubbleUp(error) ? error : standStill();
  }
  return value;
}

/** Whether `error` only suspends the call, which is taken up again on the next replay. */
function suspends(error: unknown): boolean {
  return isGraphBubbleUp(error) && !isParentCommand(error);
}

/** `given` with its `configurable` moved into the call's task, if it is a config at all. */
export function configFor<Given>(call: Call | undefined, given: Given): Given {
  const { configurable, config } = Object(given) as Record<string, object | undefined>;
  if (!call || !configurable) return given;
  return {
    ...given,
    configurable: { ...configurable, ...call.config.configurable },
    // A tool's runtime carries the config a second time.
    ...(config ? { config: configFor(call, config) } : {}),
  };
}

/**
 * Gives the call's own errors as values, since one thrown in a task fails the run even if the
 * caller catches it. It throws what should stop the run: a pause, or a failure of the storage.
 */
async function settle<Value>(
  site: CallSite,
  identity: CallIdentity,
  config: LangGraphRunnableConfig,
  work: (call: Call) => Promise<Value>,
): Promise<PromiseSettledResult<Value>> {
  const stored = await site.journal;
  const { id } = identity;
  const wouldThrow = stored.get(id, "threw") ?? stored.get(id, "decided")?.cancelled;
  // To fail again would abort the siblings that this run was started for.
  if (wouldThrow && stored.hasFinalError && supervisionOf(config)?.continues) {
    throw standStill();
  }

  const writes: Promise<void>[] = [];
  const journal: Call["journal"] = {
    get: (...key) => stored.get(...key),
    record(...entry) {
      const write = stored.record(...entry);
      writes.push(write);
      return write;
    },
  };
  const [settled] = await Promise.allSettled([
    AsyncLocalStorageProviderSingleton.runWithConfig(config, () =>
      work({ ...identity, config, journal }),
    ),
  ]);
  await Promise.all(writes);
  if (settled.status === "fulfilled") return settled;
  if (suspends(settled.reason)) throw settled.reason;
  if (config.signal?.aborted) throw standStill();
  return settled;
}

function moveInto(
  own: LangGraphRunnableConfig,
  caller: LangGraphRunnableConfig,
  site: CallSite,
  id: string,
): LangGraphRunnableConfig {
  const scratchpad = configurableOf(own).__pregel_scratchpad;
  if (scratchpad) {
    // `getCurrentTaskInput()` in a body must still give the graph's state.
    scratchpad.currentTaskInput = configurableOf(caller).__pregel_scratchpad?.currentTaskInput;
    site.nest(id, scratchpad);
  }
  return { ...caller, configurable: own.configurable };
}

/** A subgraph's `Command.PARENT` is addressed to the call's task, and is meant for the caller. */
function readdressed(error: unknown, caller: LangGraphRunnableConfig): unknown {
  if (isParentCommand(error)) error.command.graph = configurableOf(caller).checkpoint_ns;
  return error;
}

/** Stops the caller, asks nothing and stores nothing. */
function standStill(): GraphInterrupt {
  return new GraphInterrupt([]);
}
