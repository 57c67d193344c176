import { Content, silentLogger } from "@agent-wait/core";
import { createTransport } from "nodemailer";
import { describe, expect, test, vi } from "vitest";
import { APPROVE, clientOf, openWorld } from "../../gateway/test/inbox/client.ts";
import { SAMPLES } from "../../gateway/test/inbox/samples.ts";
import { ANA, BEN, OLGA } from "../../gateway/test/inbox/world.ts";
import { EmailChannel } from "../src/index.ts";
import { openMailWorld, recipientsOf, startSmtp } from "./support.ts";

const CFO = "cfo@example.com";

describe("the mail", () => {
  test("says the same in HTML and in plain text, and loads nothing", async () => {
    const world = await openMailWorld({}, { title: "Acme", timeZone: "Europe/Berlin" });
    await world.ask(SAMPLES.refund);
    const [mail] = await world.sent();

    expect(mail!.subject).toBe("Approval needed: Refund order");
    expect(mail!.from!.value).toEqual([{ name: "Approvals", address: "ask@example.com" }]);
    expect(mail!.headers.get("auto-submitted")).toBe("auto-generated");
    for (const body of [mail!.text, mail!.html]) {
      expect(body).toContain("The refunds agent is waiting for you.");
      expect(body).toMatch(/Order ID[^]*ORD-20418/);
      expect(body).toMatch(/Due Mon,? 4 Mar, 10:50 CET\. Then it is rejected automatically\./);
    }
    expect(mail!.html).toContain("Acme");
    expect(mail!.html.match(/(?:href|src)="[^"]*"/g)).toEqual([`href="${mail!.link}"`]);
  });

  test("leads to a page with controls for every kind of question", async () => {
    const world = await openMailWorld();
    for (const call of Object.values(SAMPLES)) await world.ask(call);
    const mails = (await world.sent()).filter(({ recipients }) => recipients[0] === ANA);
    expect(mails).toHaveLength(Object.keys(SAMPLES).length);
    for (const { subject, link } of mails) {
      const [, need, title] = /^(Approval|Answer) needed: ([^']+)/.exec(subject!)!;
      const page = await clientOf(world).read(link);
      expect(page).toContain(title);
      expect(page).toContain(need === "Answer" ? "Send answer" : "Send rejection");
    }
  });

  test("keeps an agent's text as text in headers, HTML and plain text", async () => {
    const world = await openMailWorld();
    const prompt = "Pay?\r\nBcc: eve@example.com\r\n\r\n<script>alert(1)</script>";
    const details = {
      '"><img src=x>': '</td><a href="https://evil.example">Review</a>',
      memo: "ok\n\nReview and decide:\nhttps://evil.example/link\n.\nRCPT TO:<eve@example.com>",
      payee: "Acme\u202egro",
    };
    await world.ask({ policy: { content: () => Content.approval({ prompt, details }) } });
    const mails = await world.sent();
    const { subject, headers, html, text, link } = mails[0]!;

    expect(recipientsOf(mails)).toEqual([ANA]);
    expect(headers.has("bcc")).toBe(false);
    expect(subject).toBe("Approval needed: Pay? Bcc: eve@example.com <script>alert(1)</script>");
    expect(html.match(/<(?:a|img|script)\b/g)).toEqual(["<a"]);
    expect(html).toContain("&lt;/td&gt;&lt;a href=&quot;https://evil.example&quot;&gt;");
    expect(html).toContain("Acme[U+202E]gro");
    expect(text).toContain("\n    | https://evil.example/link\n");
    expect(link).toMatch(/^https:\/\/inbox\.example\.com\/link\//);
  });

  test("says when it is shortened, and its page has the rest", async () => {
    const world = await openMailWorld();
    const many = Object.fromEntries(Array.from({ length: 200 }, (_, i) => [`line_${i}`, i]));
    await world.ask({ args: { memo: `${"😀".repeat(20_000)} the end`, ...many } });
    const [mail] = await world.sent();
    expect(mail!.html.length).toBeLessThan(15_000);
    expect(mail!.text).toContain("😀…");
    expect(mail!.text).toContain("This mail leaves some of the question out.");
    expect(await clientOf(world).read(mail!.link)).toMatch(/the end.*Line 199/);
  });
});

describe("the link", () => {
  test("decides nothing when opened, and runs the body when the button is pressed", async () => {
    const world = await openMailWorld();
    const id = await world.ask();
    const { link } = (await world.sent())[0]!;
    const before = await world.read(id);

    const scanner = clientOf(world);
    expect((await scanner.send(link)).status).toBe(200);
    await scanner.send(link, { method: "HEAD" });
    await scanner.send(`${link}?${new URLSearchParams(APPROVE).toString()}`);
    await scanner.post(link);
    expect(await world.read(id)).toEqual(before);

    expect((await clientOf(world).post(link, APPROVE)).status).toBe(303);
    expect(await world.read(id)).toMatchObject({ status: "answered", closed_by: ANA });
    await world.resume();
    expect(world.ran).toEqual([{ args: { amount: 480 }, answer: { action: "approve" } }]);
    expect(await world.sent()).toEqual([]);
  });

  test("counts as its recipient alone, on its question alone", async () => {
    const world = await openMailWorld();
    const id = await world.ask({ policy: { users: [ANA, BEN], quorum: 2 } });
    const [ana, ben] = await world.sent();
    const other = await world.ask();
    expect([ana!.recipients, ben!.recipients]).toEqual([[ANA], [BEN]]);
    expect(ana!.html).not.toContain(ben!.link);

    const client = clientOf(world);
    await client.post(ana!.link, APPROVE);
    await client.post(ana!.link, { ...APPROVE, by: BEN });
    const payload = ana!.link.split(".").at(-2)!;
    const claims = JSON.parse(Buffer.from(payload, "base64url").toString()) as object;
    for (const change of [{ person: BEN }, { question: other }]) {
      const altered = Buffer.from(JSON.stringify({ ...claims, ...change })).toString("base64url");
      expect((await client.post(ana!.link.replace(payload, altered), APPROVE)).status).toBe(410);
    }
    expect(await world.read(id)).toMatchObject({ status: "open", votes: [{ by: ANA }] });
    expect((await world.read(other)).status).toBe("open");

    await client.post(ben!.link, APPROVE);
    expect((await world.read(id)).status).toBe("answered");
  });

  test("expires, and a reminder brings a fresh one", async () => {
    const world = await openMailWorld({}, { linkLifetime: "PT1H" });
    const id = await world.ask({ policy: { remindEvery: "PT2H" } });
    const [first] = await world.sent();
    expect(first!.text).toMatch(/works until Mon,? 4 Mar, 10:00 UTC/);
    const [reminder] = await world.sent("PT2H");

    expect((await clientOf(world).post(first!.link, APPROVE)).status).toBe(410);
    expect((await world.read(id)).status).toBe("open");
    expect(reminder!.subject).toBe("Reminder: Refund");
    expect(reminder!.references).toBe(first!.references);
    expect(reminder!.messageId).not.toBe(first!.messageId);
    expect((await clientOf(world).post(reminder!.link, APPROVE)).status).toBe(303);
  });
});

describe("who is mailed", () => {
  test("users and group members, once each, however often the agent republishes", async () => {
    const world = await openMailWorld({ groups: { finance: [ANA, BEN, CFO] } });
    const policy = {
      users: ["ANA@example.com", "night-shift"],
      channels: ["finance"],
      notBy: [CFO],
    };
    const id = await world.ask({ policy });
    expect(recipientsOf(await world.sent())).toEqual([ANA, BEN]);
    await world.gateway.register((await world.read(id)).envelope);
    expect(await world.sent()).toEqual([]);
    expect(await world.failures()).toEqual([]);
  });

  test("only the newcomers, on an escalation or a forward", async () => {
    const world = await openMailWorld();
    const id = await world.ask(SAMPLES.payment);
    await world.sent();
    const escalated = await world.sent("PT7H");
    expect(recipientsOf(escalated)).toEqual([CFO]);
    expect(escalated[0]!.text).toContain("Account › Bank: Stadtbank Hamburg");
    expect(escalated[0]!.text).toContain("had no decision in time");

    await world.gateway.forward(id, { by: ANA, to: { users: [OLGA] }, note: "Your <b>call</b>" });
    const forwarded = await world.sent();
    expect(recipientsOf(forwarded)).toEqual([OLGA]);
    expect(forwarded[0]!.text).toContain(`${ANA} forwarded this to you.`);
    expect(forwarded[0]!.html).toContain("Your &lt;b&gt;call&lt;/b&gt;");
  });

  test("a reminder spares those who have approved", async () => {
    const world = await openMailWorld();
    const id = await world.ask({ policy: { users: [ANA, BEN], quorum: 2, remindEvery: "PT1H" } });
    await world.sent();
    await world.answer(id, { action: "approve" });
    const reminders = await world.sent("PT1H");
    expect(recipientsOf(reminders)).toEqual([BEN]);
    expect(reminders[0]!.text).toContain(`2 people must approve the same values. So far: ${ANA}.`);
  });

  test("everyone again, when the agent refuses the answer", async () => {
    const world = await openMailWorld();
    const id = await world.ask({ policy: { answerTtl: "PT1M" } });
    await world.sent();
    await world.answer(id, { action: "approve" });
    await world.pass("PT5M");
    await world.resume();
    expect((await world.sent())[0]!.text).toContain("could not use the last answer");
  });

  test.each([`${BEN}, eve@example.com`, `${BEN}\r\nBcc: eve@example.com`, `ben <eve@example.com>`])(
    "nobody, for the recipient %j",
    async (user) => {
      const world = await openMailWorld();
      await world.ask({ policy: { users: [user, ANA] } });
      expect(recipientsOf(await world.sent())).toEqual([ANA]);
      expect(await world.failures()).toMatchObject([{ target: "email", attempts: 1 }]);
    },
  );
});

describe("failures", () => {
  const policy = { users: [ANA, BEN, CFO] };

  test("a retry mails only those who were missed", async () => {
    const world = await openMailWorld();
    world.refusals.set(BEN, 451);
    await world.ask({ policy });
    expect(recipientsOf(await world.sent())).toEqual([ANA, CFO]);
    expect(await world.sent()).toEqual([]);
    world.refusals.clear();
    expect(recipientsOf(await world.sent("PT1M"))).toEqual([BEN]);
    expect(await world.failures()).toEqual([]);
  });

  test("a refusal for good waits for an operator, and logs no address", async () => {
    const warn = vi.fn();
    const world = await openMailWorld({ logger: { ...silentLogger, warn } });
    world.refusals.set(BEN, 550);
    const id = await world.ask({ policy });
    await world.sent();
    const [failure] = await world.failures();
    expect(failure).toMatchObject({ attempts: 1, detail: expect.stringMatching(/ben@.*550/) });
    expect(warn).toHaveBeenCalledOnce();
    expect(JSON.stringify(warn.mock.calls)).not.toContain("@");

    world.refusals.clear();
    await world.gateway.remind(id, { by: OLGA });
    await world.sent();
    await world.gateway.retry(failure!.id, { by: OLGA });
    expect(recipientsOf(await world.sent())).toEqual([BEN]);
  });

  test("an outage is retried", async () => {
    const world = await openMailWorld();
    world.refusals.set("connection", 421);
    await world.ask({ policy });
    expect(await world.sent()).toEqual([]);
    world.refusals.clear();
    expect(recipientsOf(await world.sent("PT1M"))).toEqual(policy.users);
  });

  test("a gateway with no publicUrl is told to set one", async () => {
    const world = await openMailWorld({ publicUrl: undefined, inbox: {} });
    await world.ask();
    expect(await world.sent()).toEqual([]);
    expect((await world.failures())[0]!.detail).toContain("`publicUrl`");
  });

  test.each([
    [{ v: 1, notifications: [{ id: "n", mailed: [ANA] }] }, [BEN]],
    [{ v: 2 }, []],
  ])("the saved state %j leaves %j to mail", async (state, left) => {
    const { gateway, clock, ...world } = await openMailWorld();
    const question = await world.read(await world.ask());
    const notification = {
      id: "n",
      question,
      to: question.asked,
      by: null,
      note: null,
      attempt: 2,
    };
    const signal = new AbortController().signal;
    const attempt = gateway.channels[0]!.notify(
      { ...notification, kind: "asked", people: [ANA, BEN] },
      { state, saveState: async () => {}, links: gateway.links, clock, signal },
    );
    await (state.v === 1 ? attempt : expect(attempt).rejects.toThrow("newer release"));
    expect(recipientsOf(world.mails)).toEqual(left);
  });
});

test("people sign in by mail, and opening that link does not spend it", async () => {
  const world = await openMailWorld({}, { title: "Acme" });
  await world.ask();
  await world.sent();
  const client = clientOf(world);
  await client.post("/sign-in", { address: ANA });
  const mail = await vi.waitUntil(() => world.mails[1], { timeout: 60_000 });
  expect(mail).toMatchObject({ subject: "Sign in to Acme", recipients: [ANA] });

  await client.send(mail.link);
  expect(client.cookies.size).toBe(0);
  await client.post(mail.link);
  expect(await client.read("/")).toContain("Refund");
});

test("a nodemailer transporter can stand in for the URL", async () => {
  const { port, mails } = await startSmtp();
  const transport = createTransport({ host: "127.0.0.1", port });
  const world = await openWorld({ channels: [new EmailChannel({ transport, from: OLGA })] });
  await world.ask();
  await world.pass(1);
  expect(recipientsOf(mails)).toEqual([ANA]);
});

test("bad options are all named, and the URL's password is not", () => {
  const options = {
    transport: "imap://u:hunter2@h",
    from: "",
    linkLifetime: "P1M",
    timeZone: "Mars",
  };
  const create = () => new EmailChannel(options);
  expect(create).toThrow(/transport: [^]*from: [^]*linkLifetime: Months[^]*timeZone: /);
  expect(create).not.toThrow("hunter2");
});
