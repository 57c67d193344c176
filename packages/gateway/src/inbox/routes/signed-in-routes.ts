import { Hono, type Context } from "hono";
import { createMiddleware } from "hono/factory";
import { HTTPException } from "hono/http-exception";
import { GatewayError } from "../../errors.ts";
import { identify } from "../access/sessions.ts";
import { filtersOf, queryOf, type Tab } from "../pages/filters.ts";
import { listPage } from "../pages/list-page.ts";
import { operationsPage } from "../pages/operations-page.ts";
import { postedForm, type SignedIn, type Site } from "../site.ts";
import { liveUpdates } from "./live-updates.ts";
import { actOnQuestion, showQuestion } from "./question-handlers.ts";

const PAGE_SIZE = 25;

export function signedInRoutes(site: Site): Hono<SignedIn> {
  const { gateway, base } = site;
  const app = new Hono<SignedIn>();

  const person = createMiddleware<SignedIn>(async (c, next) => {
    const view = await identify(c, site);
    if (!view) {
      const query = c.req.path === "/" ? "" : `?next=${encodeURIComponent(c.req.path)}`;
      return c.redirect(`${base}/sign-in${query}`, 303);
    }
    c.set("view", view);
    return next();
  });
  const operator = createMiddleware<SignedIn>((c, next) => {
    if (!gateway.isOperator(c.var.view.actor)) throw new HTTPException(404);
    return next();
  });

  const list = (tab: Tab) => async (c: Context<SignedIn>) => {
    const { view } = c.var;
    const filters = filtersOf(tab, c.req.query());
    const query = { ...queryOf(filters), viewer: view.actor, limit: PAGE_SIZE };
    return c.html(listPage(view, filters, await gateway.listQuestions(query)));
  };

  app.get("/", person, list("waiting"));
  app.get("/history", person, list("history"));
  app.get("/questions/:id", person, (c) => showQuestion(c, c.var.view, c.req.param("id")));
  app.post("/questions/:id", person, (c) => actOnQuestion(c, c.var.view, c.req.param("id")));
  app.get("/events", person, (c) => liveUpdates(c, gateway));

  app.get("/operations", person, operator, async (c) => {
    const { cursor, done } = c.req.query();
    const [metrics, days, failures] = await Promise.all([
      gateway.metrics(),
      gateway.dailyStats(),
      gateway.listFailures({ cursor, limit: PAGE_SIZE }),
    ]);
    return c.html(operationsPage(c.var.view, { metrics, days, failures, cursor, done }));
  });
  app.post("/operations", person, operator, async (c) => {
    const [id = ""] = (await postedForm(c)).retry ?? [];
    const done = await gateway.retry(id, c.var.view.actor).then(
      () => "retried",
      (error: unknown) => {
        if (error instanceof GatewayError && !error.retryable) return "gone";
        throw error;
      },
    );
    return c.redirect(`${base}/operations?done=${done}`, 303);
  });
  return app;
}
