import { crashingAgent } from "./crashing-agent.ts";

const [folder, crashAt, message] = process.argv.slice(2);
await crashingAgent(folder!, crashAt).publisher.handle(message);
