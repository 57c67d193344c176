import { Content, parseEnvelope } from "@agent-wait/core";
import { isAvailable } from "@agent-wait/services";
import axe from "axe-core";
import * as fc from "fast-check";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { signInLink } from "../../src/index.ts";
import { CHROMIUM, launchChromium } from "./chromium.ts";
import { ANSWERS, press, see } from "./gestures.ts";
import { startOidcProvider } from "./oidc-provider.ts";
import { SAMPLES } from "./samples.ts";
import { ANA, BEN, serveWorld, type Call, type WorldOptions } from "./world.ts";

const PHONE = { viewport: { width: 360, height: 740 } };

describe.runIf(isAvailable("Chromium", CHROMIUM))("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  /** An inbox under a path prefix, and a page that must load nothing else and break no policy. */
  async function setUp(device: BrowserContextOptions = {}, options: WorldOptions = {}) {
    const world = await serveWorld(options, "/approvals");
    const page = await browser.newPage({ ...PHONE, ...device });
    page.setDefaultTimeout(60_000);
    const faults: string[] = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on(
      "console",
      (line) => /Content.Security|404/.test(line.text()) && faults.push(line.text()),
    );
    page.on(
      "request",
      (request) =>
        /^(?:data:|http:..127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
    onTestFinished(async () => {
      await page.close();
      await world.close();
      expect(faults).toEqual([]);
    });

    if (!options.inbox?.oidc) await page.goto((await signInLink(world.gateway, ANA)).url);
    async function open(call: Call) {
      const id = await world.ask(call);
      await page.goto(`${world.url}/questions/${id}`);
      return id;
    }
    return { world, page, open };
  }

  async function expectAccessible(page: Page) {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>(
      "axe.run({ resultTypes: ['violations'] })",
    );
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
  }

  it("answers each of the ten content types through its controls", async () => {
    const { world, page, open } = await setUp();
    for (const [type, [fillIn, answer]] of Object.entries(ANSWERS)) {
      await open(SAMPLES[type as keyof typeof SAMPLES]);
      await expectAccessible(page);
      const send = await page.getByRole("button", { name: "Send answer" }).count();
      await fillIn(page);
      if (send) await press(page, "Send answer");
      await see(page, "by you");
      await world.resume();
      expect(world.ran.pop()?.answer, type).toEqual(answer);
    }
    expect(Object.keys(ANSWERS)).toHaveLength(Object.keys(Content).length);
  });

  it("answers a bare interrupt", async () => {
    const { world, page } = await setUp();
    const ids = { thread_id: "t", question_id: "q" };
    const { question } = await world.gateway.register(
      parseEnvelope({
        ...ids,
        type: "wait.created",
        event_id: "e",
        question: "How many seats?",
        allowed_actions: ["resume"],
        reply_with: ids,
        features: { routing: { primary: { users: [ANA] } } },
      }),
    );
    await page.getByRole("link", { name: "How many seats?" }).click();
    await page.getByLabel("Your answer").fill("12");
    await page.getByLabel("JSON").check();
    await press(page, "Send answer");
    await see(page, "Answered by you");
    expect((await world.read(question.id)).answer).toBe(12);
  });

  it("refuses an ambiguous number beside its field, and keeps what was typed", async () => {
    const { world, page, open } = await setUp();
    const id = await open(SAMPLES.refund);
    await page.getByText("Edit before approving").click();
    await page.getByRole("group", { name: "Notify" }).getByLabel("No").check();
    await page.getByLabel("Amount").fill("1,000");
    await see(page, "Changed from 480");
    await press(page, "Approve with 2 changes");

    await page.locator("#field-0-remarks", { hasText: "Use only digits" }).waitFor();
    expect(await page.getByLabel("Amount").inputValue()).toBe("1,000");
    expect((await world.read(id)).status).toBe("open");
    await expectAccessible(page);

    await page.getByLabel("Amount").fill("1000");
    await press(page, "Approve with 2 changes");
    await see(page, "Approved with changes by you");
    await world.resume();
    const args = { ...SAMPLES.refund.args, amount: 1000, notify_customer: false };
    expect(world.ran).toMatchObject([{ args }]);
  });

  it("sends no edit for any value that was left alone", async () => {
    const { world, page, open } = await setUp();
    const awkward = [
      "",
      " a ",
      "\na\n",
      "a\r\nb",
      "a\rb",
      "\0",
      "\ud800",
      "&amp;",
      "\u0085\t",
      "007",
    ];
    const numbers = [1.125, 1e21, 1e-7, 0.1 + 0.2, null, false, [], {}, ["a", ""], ["a", "b"]];
    const random = await fc.sample(fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }), {
      seed: 7,
      numRuns: 30,
    });
    const args = Object.fromEntries(
      [...awkward, ...numbers, ...random].map((value, i) => [`v${i}`, value]),
    );
    const id = await open({ args, policy: { editable: Object.keys(args) } });

    await press(page, "Approve");
    await see(page, "Approved by you");
    expect((await world.read(id)).answer).toEqual({ action: "approve" });
  });

  it("works by keyboard, where Enter in a field approves nothing", async () => {
    const { world, page, open } = await setUp();
    const id = await open(SAMPLES.refund);
    const keys = async (...all: string[]) => {
      for (const key of all) await page.keyboard.press(key);
    };
    await keys(
      "Tab",
      "Enter",
      "Tab",
      "Enter",
      "Tab",
      "5",
      "Enter",
      "Tab",
      "Tab",
      "Tab",
      "Enter",
      "Tab",
    );
    await page.keyboard.type("No proof");
    await keys("Tab", "Enter");

    await see(page, "Rejected by you");
    expect((await world.read(id)).answer).toEqual({ action: "reject", reason: "No proof" });
  });

  it("updates live, keeps what is being typed, and says when someone else has decided", async () => {
    const { world, page } = await setUp();
    await see(page, "You are all caught up");
    const id = await world.ask(SAMPLES.payment);
    await page.getByRole("link", { name: "Pay invoice" }).click();
    await page.getByText("Edit before approving").click();
    await page.getByLabel("Amount").fill("17");

    await world.answer(id, { action: "approve" }, BEN);
    await see(page, "Approved as proposed by");
    expect(await page.getByLabel("Amount").inputValue()).toBe("17");

    await world.answer(id, { action: "reject" }, BEN);
    await page.getByRole("heading", { name: "Rejected by ben@example.com" }).waitFor();
    expect(await page.getByRole("button", { name: "Approve" }).count()).toBe(0);
    await world.resume();
    await see(page, "The run resumed");
  });

  it("works without script, on a personal link", async () => {
    const { world, page } = await setUp({ javaScriptEnabled: false });
    const id = await world.ask(SAMPLES.ranking);
    await page.context().clearCookies();
    await page.goto(world.gateway.links.personal(id, ANA)!);
    await press(page, "Move Office rent down");
    await page.locator(".ranking li:first-child", { hasText: "Cloud" }).waitFor();
    expect((await world.read(id)).status).toBe("open");

    await press(page, "Send answer");
    await see(page, "Answered by you");
    expect((await world.read(id)).answer).toEqual({ ranked: ["cloud", "rent", "legal"] });
  });

  it.each([
    ["light", PHONE.viewport],
    ["dark", { width: 1200, height: 800 }],
  ] as const)("has no axe violations in %s", async (colorScheme, viewport) => {
    const inbox = { sendSignInLink: async () => {} };
    const { world, page } = await setUp({ colorScheme, viewport }, { operators: [ANA], inbox });
    const [closed, payment] = [await world.ask(SAMPLES.refund), await world.ask(SAMPLES.payment)];
    await world.ask({
      ...SAMPLES.refund,
      args: { ...SAMPLES.refund.args, customer: "W".repeat(300) },
    });
    await world.answer(closed, { action: "approve", args: { amount: 1 } });
    await world.answer(payment, { action: "approve", args: { amount: 1 } }, BEN);
    const [delivery] = await world.claim();
    await world.gateway.source.fail(delivery!, { reason: "error", retry: false, detail: "Down" });

    for (const path of [
      "/?agent=refunds",
      "/history",
      "/operations",
      `/questions/${closed}`,
      `/questions/${payment}`,
    ]) {
      await page.goto(world.url + path);
      await expectAccessible(page);
    }
    await page.getByText("Reject", { exact: true }).click();
    await expectAccessible(page);
    await press(page, "Sign out");
    await page.getByLabel("Work email").waitFor();
    await expectAccessible(page);
  });

  it("signs in with OpenID Connect, if the provider has verified the address", async () => {
    const { register, close, ...oidc } = await startOidcProvider();
    onTestFinished(close);
    const { world, page } = await setUp({}, { inbox: { oidc } });
    register(`${world.url}/sign-in/oidc/callback`);
    const id = await world.ask(SAMPLES.refund);
    async function logIn(address: string) {
      await page.context().clearCookies();
      await page.goto(`${world.url}/questions/${id}`);
      await page.getByRole("link", { name: "Continue with" }).click();
      await page.getByLabel("Login").fill(address);
      await press(page, "Log in");
    }

    await logIn("unverified@example.com");
    await see(page, "has not verified");
    // The provider's reply is worthless in a browser that did not set out for it.
    await page.goto(page.url());
    await see(page, "did not work");
    expect(await world.gateway.credentials.list("session")).toEqual([]);

    await logIn("Ana@Example.com");
    await press(page, "Approve");
    await see(page, "Approved by you");
    expect((await world.read(id)).closed_by).toBe(ANA);
  });
});
