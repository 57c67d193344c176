#!/usr/bin/env node
import { runCli } from "./program.ts";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has all that it wants, as with `agent-wait audit | head`.
  if (error.code === "EPIPE") process.exit(0);
  throw error;
});

const code = await runCli(process.argv.slice(2), process);
// A configuration file may have opened clients of its own, which would keep the process alive.
process.stdout.write("", () => process.stderr.write("", () => process.exit(code)));
