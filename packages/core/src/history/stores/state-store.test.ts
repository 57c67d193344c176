import { mkdtempSync } from "node:fs";
import { readdir, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Keyv from "keyv";
import { createStorage } from "unstorage";
import fsDriver from "unstorage/drivers/fs-lite";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { FileStore } from "./file-store.ts";
import { MemoryStore } from "./memory-store.ts";
import { toStateStore, type StoreOption } from "./state-store.ts";

function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "agent-wait-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

const AWKWARD_IDS = [
  "a/b",
  "a:b",
  "a\\b",
  "a:b?c",
  "A:B",
  "../a",
  ".",
  "a$",
  "\0",
  "\ud800",
  "\ud801",
  "é".repeat(256),
];

describe.each<[string, () => StoreOption]>([
  ["MemoryStore", () => new MemoryStore()],
  ["FileStore", () => new FileStore(join(tempFolder(), "not", "yet"))],
  ["Keyv", () => new Keyv()],
  ["unstorage in memory", () => createStorage()],
  ["unstorage on files", () => createStorage({ driver: fsDriver({ base: tempFolder() }) })],
])("%s", (_name, build) => {
  it("loads what was saved last, untouched, until it is removed", async () => {
    const store = toStateStore(build());
    const text = '{ "__proto__": { "n": 1.0 }, "text": "😀" }';
    expect(await store.load("t")).toBeUndefined();
    await store.save("t", "first");
    await store.save("t", text);
    expect(await store.load("t")).toBe(text);
    await store.remove("t");
    await store.remove("t");
    expect(await store.load("t")).toBeUndefined();
  });

  it("keeps any two thread ids apart", async () => {
    const store = toStateStore(build());
    await Promise.all(AWKWARD_IDS.map((id, index) => store.save(id, String(index))));
    const loaded = await Promise.all(AWKWARD_IDS.map((id) => store.load(id)));
    expect(loaded).toEqual(AWKWARD_IDS.map((_id, index) => String(index)));
  });
});

describe("FileStore", () => {
  it("shows a reader only whole texts, and leaves one private file", async () => {
    const folder = tempFolder();
    const store = new FileStore(folder);
    const texts = ["a", "b", "c", "d"].map((letter) => letter.repeat(1_000_000));
    await store.save("t", texts[0]!);
    const saves = Promise.all(texts.map((text) => store.save("t", text)));
    for (let reads = 0; reads < 20; reads++)
      expect(texts.includes((await store.load("t"))!)).toBe(true);
    await saves;
    const files = await readdir(folder);
    // The name is part of the stored format.
    expect(files).toEqual(["2d06b2c705025d0ac359b8c29837bdd2.json"]);
    expect((await stat(join(folder, files[0]!))).mode & 0o777).toBe(0o600);
  });

  it("does not take a folder that it cannot read for an empty one", async () => {
    const file = join(tempFolder(), "file");
    await writeFile(file, "");
    await expect(new FileStore(file).load("t")).rejects.toThrow("ENOTDIR");
  });
});

describe("Keyv", () => {
  it("fails where Keyv itself would report a miss or a success", async () => {
    const keyv = new Keyv();
    keyv.on("error", () => {});
    for (const method of ["get", "set", "delete"] as const) {
      vi.spyOn(keyv.store, method).mockRejectedValue(new Error("Connection lost"));
    }
    expect(await keyv.get("t")).toBeUndefined();
    const store = toStateStore(keyv);
    await expect(store.load("t")).rejects.toThrow("Connection lost");
    await expect(store.save("t", "text")).rejects.toThrow("Connection lost");
    await expect(store.remove("t")).rejects.toThrow("Connection lost");
    expect(keyv.listenerCount("error")).toBe(1);
  });

  it("fails when a save is declined with no error", async () => {
    const keyv = new Keyv();
    vi.spyOn(keyv.store, "set").mockResolvedValue(false);
    await expect(toStateStore(keyv).save("t", "text")).rejects.toThrow("did not store");
  });

  it("lets no thread expire under the instance's ttl", async () => {
    const store = toStateStore(new Keyv({ ttl: 1000 }));
    await store.save("t", "text");
    vi.setSystemTime(Date.now() + 60_000);
    onTestFinished(() => void vi.useRealTimers());
    expect(await store.load("t")).toBe("text");
  });
});

it.each([undefined, "data/threads", new Map()])("refuses %o for a store", (store) => {
  expect(() => toStateStore(store as never)).toThrow("`store` is required");
});
