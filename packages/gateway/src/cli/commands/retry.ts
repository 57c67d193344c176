import type { FailedDelivery, Page } from "@agent-wait/core/gateway";
import type { Command } from "commander";
import { withApi } from "../api-session.ts";
import { shorten, shortTime } from "../describe.ts";
import { apiCommand, type ApiFlags } from "../flags.ts";
import type { Terminal } from "../terminal.ts";

export function addRetry(program: Command, terminal: Terminal): void {
  apiCommand(program, "retry", "list failed deliveries, or queue them again")
    .argument("[ids...]", "from the list, or an unconfirmed delivery's id from `show`")
    .option("--dismiss", "drop them from the list, and do not queue them")
    .action((ids: string[], flags: ApiFlags & { readonly dismiss?: boolean }) =>
      withApi(flags, async (api) => {
        const [verb, done] = flags.dismiss ? ["dismiss", "dismissed"] : ["retry", "queued"];
        for (const id of ids) {
          await api.post(`/v1/failures/${encodeURIComponent(id)}/${verb}`);
          terminal.result(flags, { [done]: id }, () => terminal.lines(`${id} is ${done}.`));
        }
        if (ids.length > 0) return;
        const page = await api.get<Page<FailedDelivery>>("/v1/failures", { limit: "500" });
        terminal.result(flags, page, () => printFailures(terminal, page));
      }),
    );
}

function printFailures(terminal: Terminal, { items, next_cursor }: Page<FailedDelivery>): void {
  if (items.length === 0) return terminal.note("Nothing has failed.");
  terminal.table([
    ["ID", "KIND", "TO", "FAILED", "WHY"],
    ...items.map(({ id, kind, target, failed_at, reason, detail }) => [
      id,
      kind,
      target,
      shortTime(failed_at),
      shorten(`${reason}: ${detail}`, 80),
    ]),
  ]);
  if (next_cursor) terminal.note("These are the latest. More have failed.");
  terminal.note("Queue one again with `agent-wait retry ID`.");
}
