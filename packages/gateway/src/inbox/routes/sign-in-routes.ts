import { errorFields } from "@agent-wait/core/kit";
import type { HttpBindings } from "@hono/node-server";
import { Hono, type Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { addressOf } from "../../lifecycle/directory.ts";
import { CALLBACK_PATH, Oidc } from "../access/oidc.ts";
import { endSession, identify, startSession } from "../access/sessions.ts";
import { signInLink } from "../access/sign-in-link.ts";
import type { SendSignInLink } from "../options.ts";
import {
  confirmPage,
  mailSentPage,
  signInPage,
  type SignInTrouble,
} from "../pages/sign-in-pages.ts";
import { postedForm, type Site } from "../site.ts";

const PER_CLIENT = { limit: 30, window: "PT1M" };
const PER_ADDRESS = { limit: 5, window: "PT15M" };
const OUR_PAGES = /^\/(?:history|operations|questions\/[\da-f]{32})$/;

export function signInRoutes(site: Site): Hono {
  const { gateway, options, base } = site;
  const { sendSignInLink } = options;
  const app = new Hono();

  const refuse = (c: Context, trouble: SignInTrouble): Response | Promise<Response> =>
    c.html(signInPage(site, { next: nextOf(c), trouble }), 401);

  async function redeem(c: Context, token: string): Promise<Response> {
    await limitClient(c, site);
    const credential = await gateway.credentials.verify(token, "sign-in");
    if (credential) await startSession(c, site, credential);
    else if (!(await identify(c, site))) return refuse(c, "link");
    return c.redirect(base + nextOf(c), 303);
  }

  app.get("/sign-in", async (c) =>
    (await identify(c, site))
      ? c.redirect(base + nextOf(c), 303)
      : c.html(signInPage(site, { next: nextOf(c) })),
  );
  app.get("/sign-in/link/:token", (c) =>
    c.req.raw.method === "HEAD" ? c.body(null) : redeem(c, c.req.param("token")),
  );
  app.get("/sign-in/confirm/:token", (c) => c.html(confirmPage(site)));
  app.post("/sign-in/confirm/:token", (c) => redeem(c, c.req.param("token")));
  app.post("/sign-out", async (c) => {
    await endSession(c, site);
    return c.redirect(`${base}/sign-in`, 303);
  });

  if (sendSignInLink) {
    app.post("/sign-in", async (c) => {
      await limitClient(c, site);
      const next = nextOf(c);
      const typed = (await postedForm(c)).address?.[0] ?? "";
      const address = addressOf(typed);
      if (!z.email().max(254).safeParse(address).success) {
        return c.html(signInPage(site, { next, mistyped: typed }), 422);
      }
      await limit(c, site, `address:${address}`, PER_ADDRESS);
      // Not awaited: how long it takes, or whether it fails, would tell who is an approver.
      mailLink(site, sendSignInLink, address, next).catch((error: unknown) => {
        gateway.logger.error(errorFields(error), "A sign-in link could not be sent");
      });
      return c.html(mailSentPage(site, address));
    });
  }

  if (options.oidc) {
    const oidc = new Oidc(site, options.oidc);
    const viaProvider = (step: (c: Context) => Promise<Response>) => async (c: Context) => {
      await limitClient(c, site);
      return step(c).catch((error: unknown) => {
        gateway.logger.warn(errorFields(error), "A sign-in with OpenID Connect failed");
        return refuse(c, "provider");
      });
    };
    app.get(
      "/sign-in/oidc",
      viaProvider(async (c) => c.redirect(await oidc.begin(c, nextOf(c)), 303)),
    );
    app.get(
      CALLBACK_PATH,
      viaProvider(async (c) => {
        const result = await oidc.finish(c);
        if (!result?.address) return refuse(c, result ? "unverified" : "provider");
        await startSession(c, site, { role: "person", subject: addressOf(result.address) });
        return c.redirect(base + result.next, 303);
      }),
    );
  }
  return app;
}

/** Where to go once signed in: one of our own pages, whatever was asked for. */
function nextOf(c: Context): string {
  const next = c.req.query("next") ?? "";
  return OUR_PAGES.test(next) ? next : "/";
}

// Only to someone with a reason to be here, or the form would mail any stranger on request.
async function mailLink(site: Site, send: SendSignInLink, to: string, next: string): Promise<void> {
  const { gateway } = site;
  const viewer = { by: to };
  const { items } = await gateway.listQuestions({ viewer, limit: 1 });
  if (items.length === 0 && !gateway.isOperator(viewer)) return;
  const { url, expires_at } = await signInLink(gateway, to, { confirm: true });
  await send({ to, url: next === "/" ? url : `${url}?next=${next}`, expires_at });
}

function limitClient(c: Context, site: Site): Promise<void> {
  const connection = (c.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress;
  const client = site.options.clientAddress?.(c.req.raw) ?? connection ?? "unknown";
  return limit(c, site, `client:${client}`, PER_CLIENT);
}

async function limit(c: Context, site: Site, key: string, rate: typeof PER_CLIENT): Promise<void> {
  const { allowed, retryAfterSeconds } = await site.gateway.rateLimit(`sign-in:${key}`, rate);
  if (allowed) return;
  c.header("Retry-After", String(retryAfterSeconds));
  throw new HTTPException(429);
}
