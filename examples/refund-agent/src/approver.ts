import { createInterface } from "node:readline/promises";
import { checkAnswer, type ActionAnswer, type Envelope } from "@agent-wait/core";
import { describeIssue } from "@agent-wait/core/kit";

/** Asks at the terminal until the answer fits the question. Ctrl-C and Ctrl-D reject. */
export async function askAtTerminal(question: Envelope): Promise<ActionAnswer> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  terminal.setPrompt("  Approve? Type y, n, or another amount: ");
  terminal.prompt();
  for await (const line of terminal) {
    const answer = toAnswer(line.trim().toLowerCase());
    const issues = answer ? checkAnswer(question, answer) : [];
    if (answer && issues.length === 0) {
      terminal.close();
      return answer;
    }
    for (const issue of issues) console.log(`  ${describeIssue(issue)}`);
    terminal.prompt();
  }
  console.log();
  return { action: "reject" };
}

function toAnswer(typed: string): ActionAnswer | undefined {
  if (typed === "y" || typed === "yes") return { action: "approve" };
  if (typed === "n" || typed === "no") return { action: "reject" };
  const amount = /^\$?(-?\d+(?:\.\d+)?)$/.exec(typed)?.[1];
  return amount ? { action: "approve", args: { amount: Number(amount) } } : undefined;
}
