import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Payment {
  readonly order: string;
  readonly amount: number;
  readonly idempotencyKey: string;
}

// Stands in for a payment API. A real one ignores a repeated key. This one pays every time, so
// that a body which ran twice would show.

export function pay(folder: string, payment: Payment): void {
  appendFileSync(join(folder, "payments.jsonl"), `${JSON.stringify(payment)}\n`);
}

export function payments(folder: string): Payment[] {
  const lines = readFileSync(join(folder, "payments.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line) as Payment);
}
