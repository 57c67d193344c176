import type { Writable } from "node:stream";
import Table from "cli-table3";

export interface Streams {
  readonly stdout: Writable;
  readonly stderr: Writable;
}

type Cell = string | number | null | undefined;

const UNSAFE = /[\p{Control}\p{Surrogate}\p{Bidi_Control}\u2028\u2029]/gu;

/**
 * Spells out whatever could move the cursor, start a line or reorder text. The escapes are JSON's,
 * so compact JSON is still the same JSON afterwards.
 */
export function printable(text: string): string {
  return text.replace(UNSAFE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function jsonLine(value: unknown): string {
  return `${printable(JSON.stringify(value))}\n`;
}

const BORDERS = ["top", "bottom"].flatMap((edge) => [
  edge,
  `${edge}-mid`,
  `${edge}-left`,
  `${edge}-right`,
]);
const PLAIN: Table.TableConstructorOptions = {
  chars: {
    ...Object.fromEntries(
      [...BORDERS, "left", "left-mid", "mid", "mid-mid", "right", "right-mid"].map((part) => [
        part,
        "",
      ]),
    ),
    middle: "  ",
  },
  style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
};

/** Where commands write. Agents choose much of the text, so all of it is made `printable`. */
export class Terminal {
  readonly streams: Streams;

  constructor(streams: Streams) {
    this.streams = streams;
  }

  lines(...lines: readonly string[]): void {
    this.streams.stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
  }

  /** Advice and errors, on standard error so that they stay out of pipes. */
  note(text: string): void {
    this.streams.stderr.write(`${text.split("\n").map(printable).join("\n")}\n`);
  }

  json(value: unknown): void {
    this.streams.stdout.write(jsonLine(value));
  }

  table(rows: readonly (readonly Cell[])[]): void {
    const table = new Table(PLAIN);
    table.push(...rows.map((row) => row.map((cell) => printable(String(cell ?? "-")))));
    this.lines(
      ...table
        .toString()
        .split("\n")
        .map((line) => line.trimEnd()),
    );
  }

  /** `value` as JSON for a script, or whatever `forPeople` prints. */
  result(options: { readonly json?: boolean }, value: unknown, forPeople: () => void): void {
    if (options.json) this.json(value);
    else forPeople();
  }
}
