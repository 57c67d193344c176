// Asks and answers without pause, printing each answer once the gateway has acknowledged it.
import { writeSync } from "node:fs";
import { createGateway } from "../../src/index.ts";
import { created, idsOf } from "./envelopes.ts";

const gateway = await createGateway({ store: process.argv[2] });

async function keepAnswering(): Promise<never> {
  for (;;) {
    const envelope = created();
    await gateway.register(envelope);
    const reply = { ...idsOf(envelope), answer: { action: "approve" } };
    const { question } = await gateway.answer(reply, { by: "ana@example.com" });
    writeSync(1, `${question.id}\n`);
  }
}

await Promise.all(Array.from({ length: 8 }, keepAnswering));
