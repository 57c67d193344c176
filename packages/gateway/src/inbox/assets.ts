import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Hono } from "hono";

// In the order of the cascade. They are served as one sheet, to save a phone the round trips.
const STYLES = "theme elements parts controls frame lists question operations wide".split(" ");

const ASSETS = {
  "inbox.css": {
    type: "text/css; charset=utf-8",
    files: STYLES.map((name) => `styles/${name}.css`),
  },
  "inbox.js": { type: "text/javascript; charset=utf-8", files: ["inbox.js"] },
  "icon.svg": { type: "image/svg+xml", files: ["icon.svg"] },
};

type AssetName = keyof typeof ASSETS;

// Read on first use, so that a gateway whose inbox nobody opens can be bundled without them.
const loaded = new Map<string, { body: string; version: string }>();

function load(name: AssetName): { body: string; version: string } {
  let asset = loaded.get(name);
  if (!asset) {
    const body = ASSETS[name].files
      .map((file) => readFileSync(new URL(`../../assets/${file}`, import.meta.url), "utf8"))
      .join("\n");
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
  for (const name of Object.keys(ASSETS) as AssetName[]) {
    app.get(`/assets/${name}`, (c) => {
      const { body, version } = load(name);
      // During a rolling upgrade, an old replica may be asked for the new version.
      const current = c.req.query("v") === version;
      c.header("Cache-Control", current ? "public, max-age=31536000, immutable" : "no-cache");
      return c.body(body, 200, { "Content-Type": ASSETS[name].type });
    });
  }
  return app;
}
