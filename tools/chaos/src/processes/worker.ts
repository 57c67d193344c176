// A worker process: one `Worker` that serves every shape of agent from the gateways' queue.
import {
  isAgentWaitError,
  isReply,
  WaitPublisher,
  Worker,
  type Agent,
  type FrameworkAdapter,
  type Logger,
  type Message,
} from "@agent-wait/core";
import { langGraphAgents } from "../agents/langgraph.ts";
import { mastraAgents } from "../agents/mastra.ts";
import { append } from "../log.ts";
import type { Shape } from "../plan.ts";
import { randomFor } from "../random.ts";
import { balancedClient } from "./balance.ts";
import { muffle, tamper } from "./sabotage.ts";
import { ownSettings, type Order } from "./settings.ts";
import { Witness } from "./witness.ts";

const settings = ownSettings();
const { log, name, sabotage, seed } = settings;
const witness = new Witness(settings);
const gateway = balancedClient(settings.gateways, settings.token);

const report = (fields: object, message: string): void =>
  console.error(new Date().toISOString(), message, fields);
const logger: Logger = {
  debug: (fields, message) => "err" in fields && report(fields, message),
  info: report,
  warn: report,
  error: report,
};

const adapters: Record<Shape, FrameworkAdapter> = {
  ...(await langGraphAgents(settings, witness)),
  ...(await mastraAgents(settings, witness)),
};

/**
 * A gateway absorbs repeats and keeps order, so the publisher would seldom meet either. This gives
 * it a thread's earlier messages again, after later ones, while the thread's lease is still held.
 */
function echoing(publisher: WaitPublisher): Agent {
  const handled = new Map<string, Message[]>();

  async function handle(message: Message, options: object, replayed: boolean) {
    const run = message.thread_id;
    const given = tamper(sabotage, message);
    let status = "threw";
    try {
      const outcome = given
        ? await publisher.handle(given, options)
        : ({ status: "ran", open: [], undelivered: [], unheard: [] } as const);
      status = outcome.status;
      return outcome;
    } catch (error) {
      if (isAgentWaitError(error, "lease_lost")) status = "lease-lost";
      throw error;
    } finally {
      append(log, { type: "message-handled", process: name, run, replayed, status });
    }
  }

  return {
    name: publisher.name,
    hasLock: publisher.hasLock,
    async handle(parsed, options) {
      const message = parsed as Message;
      const outcome = await handle(message, options, false);
      if (outcome.status === "busy") return outcome;
      const earlier = [...(handled.get(message.thread_id) ?? []), message];
      handled.set(message.thread_id, earlier);
      const random = randomFor(seed, message.thread_id, `${isReply(message)} ${earlier.length}`);
      if (random.percent(20)) await handle(random.pick(earlier), options, true);
      return outcome;
    },
  };
}

async function obey(order: Order): Promise<void> {
  if (order.type === "arm") return witness.arm(order.trap, order.signal);
  for (const { run, shape } of order.runs) {
    const { status, interrupts } = await adapters[shape].pending(run);
    append(log, { type: "thread-left", run, status, open: interrupts.map(({ id }) => id) });
  }
  console.log("inspected");
}

const announce = [muffle(sabotage, gateway.announcer)];
const agents = Object.entries(adapters).map(([shape, adapter]) =>
  echoing(new WaitPublisher(adapter, { name: shape, announce, logger })),
);
new Worker(gateway.source, agents, { logger }).start();
process.on("message", (order: Order) => void obey(order));
console.log("ready");
