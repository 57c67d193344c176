import type { Duration } from "@agent-wait/core";
import type { Command } from "commander";
import { storeCommand, toDuration, type StoreFlags } from "../flags.ts";
import { withGateway } from "../settings.ts";
import type { Terminal } from "../terminal.ts";

interface Flags extends StoreFlags {
  readonly olderThan: Duration;
  readonly audit?: boolean;
}

export function addPrune(program: Command, terminal: Terminal): void {
  storeCommand(program, "prune", "delete old closed questions that have nothing left to deliver")
    .requiredOption("--older-than <duration>", "closed this long ago, like P90D", toDuration)
    .option("--audit", "delete their audit events too")
    .action((flags: Flags) =>
      withGateway(flags, async (gateway) => {
        const pruned = await gateway.prune({ olderThan: flags.olderThan, audit: flags.audit });
        terminal.result(flags, { pruned }, () => {
          terminal.lines(`Deleted ${pruned} ${pruned === 1 ? "question" : "questions"}.`);
        });
      }),
    );
}
