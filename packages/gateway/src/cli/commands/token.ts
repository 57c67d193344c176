import type { Duration } from "@agent-wait/core";
import { Option, type Command } from "commander";
import { GatewayError } from "../../errors.ts";
import { shortTime } from "../describe.ts";
import { storeCommand, toDuration, type StoreFlags } from "../flags.ts";
import { withGateway } from "../settings.ts";
import type { Terminal } from "../terminal.ts";

const ROLES = ["agent", "person", "operator"] as const;

interface CreateFlags extends StoreFlags, Partial<Record<(typeof ROLES)[number], string>> {
  readonly label?: string;
  readonly expiresIn?: Duration;
}

// These need the store itself. If a token could mint others, one operator could be a whole quorum.
export function addToken(program: Command, terminal: Terminal): void {
  const token = program.command("token").description("create, list and revoke API tokens");
  addCreate(token, terminal);

  storeCommand(token, "list", "list the tokens that can be used").action((flags: StoreFlags) =>
    withGateway(flags, async ({ credentials }) => {
      const items = await credentials.list();
      terminal.result(flags, { items }, () => {
        if (items.length === 0) return terminal.note("No tokens.");
        terminal.table([
          ["ID", "ROLE", "FOR", "CREATED", "EXPIRES", "LABEL"],
          ...items.map(({ id, role, subject, created_at, expires_at, label }) => [
            id,
            role,
            subject,
            shortTime(created_at),
            shortTime(expires_at),
            label,
          ]),
        ]);
      });
    }),
  );

  storeCommand(token, "revoke", "stop a token from working")
    .argument("<id>", "the token's id, from `token list`")
    .action((id: string, flags: StoreFlags) =>
      withGateway(flags, async ({ credentials }) => {
        if (!(await credentials.revoke(id))) {
          throw new GatewayError("not_found", "No token has this id. See `agent-wait token list`.");
        }
        terminal.result(flags, { revoked: id }, () => terminal.lines(`Revoked ${id}.`));
      }),
    );
}

function addCreate(token: Command, terminal: Terminal): void {
  const agent = new Option("--agent <name>", "registers, starts and claims for this agent only");
  const person = new Option("--person <address>", "sees and answers what is routed to them");
  storeCommand(token, "create", "create a token, and print it this once")
    .addOption(agent.conflicts(["person", "operator"]))
    .addOption(person.conflicts("operator"))
    .option("--operator <name>", "may do anything, and is recorded under this name")
    .option("--label <text>", "a note of what it is for")
    .option("--expires-in <duration>", "seconds, or like P90D (default: never)", toDuration)
    .action(async (flags: CreateFlags, command: Command) => {
      const role =
        ROLES.find((each) => flags[each] !== undefined) ??
        command.error("error: say whom it is for, with --agent, --person or --operator");
      const { label, expiresIn } = flags;
      const onCreate = (file: string): void =>
        terminal.note(`Made a new store at ${file}. The token works only with that store.`);
      const issued = await withGateway({ ...flags, onCreate }, ({ credentials }) =>
        credentials.issue({ role, subject: flags[role] ?? "", label, expiresIn }),
      );
      terminal.result(flags, { ...issued.credential, token: issued.token }, () => {
        const { id, subject } = issued.credential;
        terminal.note(`Created ${id} for the ${role} ${subject}. The token is shown only now:`);
        terminal.lines(issued.token);
      });
    });
}
