import { signInLink } from "../../src/index.ts";
import { createWorld, type World, type WorldOptions } from "./world.ts";
import { onTestFinished } from "vitest";

export async function openWorld(options?: WorldOptions): Promise<World> {
  const world = await createWorld(options);
  onTestFinished(() => world.gateway.close());
  return world;
}

/** As much of a browser as the inbox needs, with no socket: a cookie jar and forms. */
export function clientOf({ gateway }: World, headers: Record<string, string> = {}) {
  const { origin } = new URL(gateway.publicUrl!);
  const cookies = new Map<string, string>();

  async function send(
    path: string,
    init: Omit<RequestInit, "headers"> & { headers?: Record<string, string> } = {},
  ) {
    const url = path.startsWith("/") ? gateway.publicUrl + path : path;
    const cookie = [...cookies.values()].join("; ");
    const request = new Request(url, { ...init, headers: { cookie, ...headers, ...init.headers } });
    const response = await gateway.fetch(request);
    for (const line of response.headers.getSetCookie()) {
      cookies.set(line.split("=")[0]!, line.split(";")[0]!);
    }
    return response;
  }

  return {
    send,
    cookies,
    post: (path: string, form: Record<string, string> | string[][] = {}, from = origin) =>
      send(path, {
        method: "POST",
        body: new URLSearchParams(form as never),
        headers: { origin: from },
      }),
    read: async (path: string) => textOf(await send(path)),
  };
}

export async function signedIn(world: World, person: string) {
  const client = clientOf(world);
  await client.send((await signInLink(world.gateway, person)).url);
  return client;
}

/** The words of a page, without its tags. */
export async function textOf(response: Response): Promise<string> {
  const markup = await response.text();
  return markup.replaceAll(/<\/?(?:bdi|span|b)\b[^>]*>/g, "").replaceAll(/(?:<[^>]*>|\s)+/g, " ");
}

export const APPROVE = { intent: "answer", action: "approve" };
