import { randomUUID } from "node:crypto";
import { mkdir, open, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { AgentWaitError } from "../../errors.ts";
import { digest } from "../../support/digest.ts";
import type { StateStore } from "./state-store.ts";

/** Keeps each thread in a file of its own, which only its owner can read. For one machine. */
export class FileStore implements StateStore {
  readonly #folder: string;

  /** `folder` is created on the first save. */
  constructor(folder: string) {
    if (typeof folder !== "string" || folder === "") {
      throw new AgentWaitError("invalid_options", "Give FileStore the path of a folder.");
    }
    this.#folder = resolve(folder);
  }

  async load(threadId: string): Promise<string | undefined> {
    try {
      return await readFile(this.#file(threadId), "utf8");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw error;
    }
  }

  async save(threadId: string, text: string): Promise<void> {
    const file = this.#file(threadId);
    const draft = `${file}.${randomUUID()}.tmp`;
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    try {
      await writeFile(draft, text, { mode: 0o600, flush: true });
      await rename(draft, file);
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
    await this.#syncFolder();
  }

  remove(threadId: string): Promise<void> {
    return rm(this.#file(threadId), { force: true });
  }

  // A digest has no separators, one case and one length, whatever the id holds.
  #file(threadId: string): string {
    return join(this.#folder, `${digest(threadId)}.json`);
  }

  /** A rename survives a power cut only once its folder is flushed. Windows cannot flush one. */
  async #syncFolder(): Promise<void> {
    if (process.platform === "win32") return;
    const folder = await open(this.#folder, "r");
    await folder.sync().finally(() => folder.close());
  }
}
