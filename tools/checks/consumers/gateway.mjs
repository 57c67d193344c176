// The gateway's tarball must hold all that the inbox links to.
import assert from "node:assert/strict";
import { createGateway } from "@agent-wait/gateway";

const gateway = await createGateway({ store: "sqlite::memory:" });
const get = (path) => gateway.fetch(new Request(new URL(path, "http://127.0.0.1")));
assert.equal((await get("/healthz")).status, 200);

const first = await get("/");
const page = await (
  first.headers.has("location") ? await get(first.headers.get("location")) : first
).text();
const assets = [...page.matchAll(/(?:href|src)="([^"]+\.(?:css|js)[^"]*)"/g)].map(
  ([, path]) => path,
);
assert.notEqual(assets.length, 0);
for (const path of assets) assert.equal((await get(path)).status, 200, path);
await gateway.close();
