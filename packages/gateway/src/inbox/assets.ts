import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Hono } from "hono";

const TYPES = {
  "inbox.css": "text/css; charset=utf-8",
  "inbox.js": "text/javascript; charset=utf-8",
  "icon.svg": "image/svg+xml",
};

type AssetName = keyof typeof TYPES;

// Read on first use, so that a gateway whose inbox nobody opens can be bundled without them.
const loaded = new Map<string, { body: string; version: string }>();

function load(name: string): { body: string; version: string } {
  let asset = loaded.get(name);
  if (!asset) {
    const body = readFileSync(new URL(`../../assets/${name}`, import.meta.url), "utf8");
    asset = { body, version: hash("sha256", body).slice(0, 12) };
    loaded.set(name, asset);
  }
  return asset;
}

/** The address changes with the content, so a browser may keep each for good. */
export function assetUrl(base: string, name: AssetName): string {
  return `${base}/assets/${name}?v=${load(name).version}`;
}

export function assetRoutes(): Hono {
  const app = new Hono();
  for (const [name, type] of Object.entries(TYPES)) {
    app.get(`/assets/${name}`, (c) => {
      const { body, version } = load(name);
      // During a rolling upgrade, an old replica may be asked for the new version.
      const current = c.req.query("v") === version;
      c.header("Cache-Control", current ? "public, max-age=31536000, immutable" : "no-cache");
      return c.body(body, 200, { "Content-Type": type });
    });
  }
  return app;
}
