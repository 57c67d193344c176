import type { Duration } from "@agent-wait/core";
import type { Command } from "commander";
import { signInLink } from "../../inbox/access/sign-in-link.ts";
import { shortTime } from "../describe.ts";
import { publicUrlOption, storeCommand, toDuration } from "../flags.ts";
import { withGateway, type SettingFlags } from "../settings.ts";
import type { Terminal } from "../terminal.ts";

interface Flags extends SettingFlags {
  readonly operator?: boolean;
  readonly expiresIn?: Duration;
}

export function addLink(program: Command, terminal: Terminal): void {
  storeCommand(program, "link", "print a link that signs someone in to the inbox, once")
    .argument("<address>", "the person, as questions are routed to them")
    .option("--operator", "sign in as an operator, who sees every question")
    .option("--expires-in <duration>", "seconds, or like PT1H (default: 15 minutes)", toDuration)
    .addOption(publicUrlOption())
    .action((address: string, flags: Flags) =>
      withGateway(flags, async (gateway) => {
        const { operator, expiresIn } = flags;
        const link = await signInLink(gateway, address, { operator, expiresIn });
        terminal.result(flags, link, () => {
          terminal.note(`This signs ${address} in once, until ${shortTime(link.expires_at)}:`);
          terminal.lines(link.url);
        });
      }),
    );
}
