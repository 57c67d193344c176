// Sends one reply, and dies by SIGKILL at the first event after a tool's result.
import { HttpAgent } from "@ag-ui/client";
import { WaitPublisher } from "@agent-wait/core";
import { FileStore } from "@agent-wait/core/history";
import { AgUiAdapter } from "../src/index.ts";

const [url = "", folder = "", reply] = process.argv.slice(2);
const adapter = new AgUiAdapter(new HttpAgent({ url }), { store: new FileStore(folder) });
await new WaitPublisher(adapter, { announce: [] }).handle(reply, {
  onChunk(event) {
    if ((event as { type: string }).type === "STEP_STARTED") process.kill(process.pid, "SIGKILL");
  },
});
