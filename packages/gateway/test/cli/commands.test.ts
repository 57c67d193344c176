import { existsSync } from "node:fs";
import { join } from "node:path";
import { FakeClock } from "@agent-wait/testing/stubs";
import { describe, expect, test } from "vitest";
import type { Credential, GatewayOptions } from "../../src/index.ts";
import { APPROVE, callerWith, refund, serveApi } from "../http/support.ts";
import { cli, scratch } from "./support.ts";

/** A store with one open question, a gateway on it, and the CLI pointed at it. */
async function withQuestion(fields: Record<string, unknown> = {}, options: GatewayOptions = {}) {
  const store = `sqlite:${join(scratch(), "store.db")}`;
  const { gateway } = await serveApi({ store, background: false, ...options });
  const { question } = await gateway.register(refund(fields));
  const run = (...args: string[]) => cli(...args, "--store", store);
  return { gateway, question, id: question.id, run, now: () => gateway.getQuestion(question.id) };
}

const claim = { agents: ["refunds"], max: 1, signal: AbortSignal.abort() };

test.each([
  "serve",
  "list",
  "show",
  "answer",
  "cancel",
  "retry",
  "token create",
  "token list",
  "token revoke",
  "link",
  "audit",
  "prune",
])("`%s` has help, and takes --json", async (command) => {
  const { code, out } = await cli(...command.split(" "), "--help");
  expect([code, out]).toEqual([0, expect.stringContaining(`Usage: agent-wait ${command}`)]);
  expect(out).toContain("--json");
});

test("a misspelt command exits with 2, and a missing store with 1 without being created", async () => {
  const file = join(scratch(), "absent.db");

  expect(await cli("lsit")).toMatchObject({ code: 2, err: expect.stringContaining("list") });
  expect(await cli("list", "--store", `sqlite:${file}`)).toMatchObject({
    code: 1,
    out: "",
    err: expect.stringContaining(file),
  });
  expect(existsSync(file)).toBe(false);
  const { err } = await cli("token", "create", "--agent", "a", "--store", `sqlite:${file}`);
  expect(err).toContain(`Made a new store at ${file}`);
});

test("`list` prints a table of what is open, filters, and pages", async () => {
  const { gateway, run, id, question } = await withQuestion({ tags: { team: "finance" } });

  expect((await run("list")).out.split("\n")).toEqual([
    "ID                                STATUS  AGENT    EXPIRES  QUESTION",
    `${id}  open    refunds  -        refund {"amount":410}`,
    "",
  ]);
  await gateway.register(refund());
  const tagged = await run("list", "--tag", "team=finance", "--json");
  expect(JSON.parse(tagged.out)).toEqual({ items: [question], next_cursor: null });
  expect((await run("list", "--limit", "1")).err).toContain("--cursor");
  expect(await run("list", "--status", "expired")).toEqual({
    code: 0,
    out: "",
    err: "No expired questions.\n",
  });
});

test("an agent's text cannot drive the terminal, and --json still reads back exactly", async () => {
  const hostile = "\u001b]0;x\u0007\u009b2J\r\nApproved\u202e\u007f\ud800";
  const { run, id, question } = await withQuestion({
    thread_id: hostile,
    agent: hostile,
    question: hostile,
    tags: { [hostile]: hostile },
    allowed_actions: [hostile],
  });

  const commands = [
    ["list"],
    ["list", "--json"],
    ["show", id],
    ["answer", id, "no"],
    ["audit"],
    ["audit", "--format", "csv"],
  ];
  for (const command of commands) {
    const { out, err } = await run(...command);
    expect(out + err).toContain("\\u009b");
    expect((out + err).replaceAll("\n", "")).not.toMatch(/[\p{Control}\p{Bidi_Control}]/u);
    expect(out + err).not.toMatch(/^Approved/m);
  }
  expect(JSON.parse((await run("show", id, "--json")).out)).toMatchObject(question);
});

describe("`answer`", () => {
  const editable = {
    answer_schema: { properties: { args: { properties: { amount: { type: "number" } } } } },
  };

  test("approves with an edit, as an operator through the CLI", async () => {
    const { gateway, run, id, now } = await withQuestion(editable);

    expect((await run("show", id)).out).toMatch(/^Editable +amount$/m);
    expect((await run("answer", id, "approve", "--args", '{"amount":200}')).code).toBe(0);
    expect(await now()).toMatchObject({ answer: { ...APPROVE, args: { amount: 200 } } });
    expect((await gateway.timeline(id))[1]).toMatchObject({ operator: true, via: "cli" });
    expect(await run("answer", id, "reject")).toMatchObject({ code: 1, out: "" });
    expect((await run("list", "--status", "all")).out).toContain("answered, approved with changes");
  });

  test("takes JSON, and puts an action in the field that the question uses", async () => {
    const bare = await withQuestion({ allowed_actions: ["resume"] });
    const typed = await withQuestion({ content: { type: "approval", prompt: "Ship it?" } });

    expect((await bare.run("answer", bare.id, "yes")).err).toContain("must be JSON");
    await bare.run("answer", bare.id, '["a", 1]');
    await typed.run("answer", typed.id, "reject", "--reason", "Not today");
    expect((await bare.now())?.answer).toEqual(["a", 1]);
    expect((await typed.now())?.answer).toEqual({ decision: "reject", reason: "Not today" });
  });

  test("changes nothing when it is refused", async () => {
    const { run, id, now, question } = await withQuestion(editable);

    expect((await run("answer", id, "approve", "--args", '{"to":"me"}')).err).toContain(
      "args.to: Not editable",
    );
    expect((await run("answer", id, '{"action":"approve"}', "--args", '{"amount":1}')).code).toBe(
      1,
    );
    expect((await run("answer", id, "approve", "--args", "{amount:1}")).code).toBe(2);
    expect((await run("answer", id, "approve", "--as", "zed@example.com")).code).toBe(1);
    expect(await now()).toEqual(question);
  });

  test("queues notifications for the channels in the configuration", async () => {
    const heard: string[] = [];
    const channel = {
      name: "chat",
      notify: async ({ kind }: { kind: string }) => void heard.push(kind),
    };
    const { gateway, run, id } = await withQuestion({}, { channels: [channel] });
    const folder = scratch({
      "c.mjs": `export default { channels: [{ name: "chat", notify() {} }] };`,
    });
    await gateway.runDue();

    await run(
      "answer",
      id,
      "approve",
      "--as",
      "ana@example.com",
      "--config",
      join(folder, "c.mjs"),
    );
    await gateway.runDue();
    expect(heard).toEqual(["asked", "closed"]);
  });
});

test("`cancel` reaches the agent, and `retry` lists, requeues and dismisses its failure", async () => {
  const { gateway, run, id } = await withQuestion();

  expect((await run("cancel", id, "--reason", "Duplicate")).out).toBe("Cancelled.\n");
  const [held] = await gateway.source.claim(claim);
  expect(held?.body).toMatchObject({ cancelled: { reason: "Duplicate" } });
  await gateway.source.fail(held!, { reason: "error", retry: false, detail: "Disk full" });

  expect((await run("retry")).out).toMatch(new RegExp(`${held!.id} +reply +refunds .*Disk full`));
  expect((await run("retry", held!.id)).code).toBe(0);
  const [again] = await gateway.source.claim(claim);
  expect(again?.id).toBe(held!.id);

  await gateway.source.fail(again!, { reason: "error", retry: false, detail: "Disk full" });
  expect((await run("retry", "--dismiss", held!.id)).code).toBe(0);
  expect(await gateway.source.claim(claim)).toEqual([]);
  expect((await run("retry")).err).toBe("Nothing has failed.\n");
});

test("`token` creates a token that works until it is revoked, and never shows it again", async () => {
  const { gateway, run } = await withQuestion();

  const token = (
    await run("token", "create", "--agent", "deploys", "--expires-in", "P1D")
  ).out.trim();
  const register = async () =>
    (await callerWith(gateway.fetch, token).post("/v1/questions", refund({ agent: "deploys" })))
      .status;
  const listed = (await run("token", "list", "--json")).out;
  const { items } = JSON.parse(listed) as { items: Credential[] };
  const { id } = items.find(({ subject }) => subject === "deploys")!;

  expect(listed).not.toContain(token);
  expect(await register()).toBe(201);
  expect((await run("token", "revoke", id)).code).toBe(0);
  expect(await register()).toBe(401);
  expect((await run("token", "revoke", id)).code).toBe(1);
  expect((await run("token", "create")).code).toBe(2);
  expect((await run("token", "create", "--agent", "a", "--operator", "b")).code).toBe(2);
});

test("`link` prints a link that expires, for that person alone", async () => {
  const { gateway, run } = await withQuestion();

  const { out } = await run(
    "link",
    "Ana@example.com",
    "--expires-in",
    "600",
    "--public-url",
    "https://ask.example.com",
  );

  expect(out).toMatch(/^https:\/\/ask\.example\.com\/sign-in\/\S+\n$/);
  const credential = await gateway.credentials.verify(out.trim().split("/").at(-1)!, "sign-in");
  expect(credential).toMatchObject({ role: "person", subject: "ana@example.com" });
  expect(Date.parse(credential!.expires_at!) - Date.parse(credential!.created_at)).toBe(600_000);
});

describe("`audit`", () => {
  test("prints every page, with one header for CSV", async () => {
    const { gateway, run } = await withQuestion();
    await Promise.all(Array.from({ length: 500 }, () => gateway.register(refund())));

    const lines = (await run("audit")).out.trim().split("\n");
    expect(new Set(lines.map((line) => (JSON.parse(line) as { seq: number }).seq)).size).toBe(501);
    expect((await run("audit", "--format", "csv")).out.trim().split("\n")).toHaveLength(502);
    expect((await run("audit", "--until", "2020-01-01")).out).toBe("");
    expect((await run("audit", "--since", "01/02/2026")).code).toBe(2);
  });

  test("keeps a spreadsheet from running a cell", async () => {
    const { run } = await withQuestion({
      agent: "@SUM(A1)",
      thread_id: "=1+1",
      question_id: "-2;+3",
    });
    expect((await run("audit", "--format", "csv")).out).toContain(`,'@SUM(A1),'=1+1,"'-2;+3",`);
  });
});

test("`prune` deletes only what closed long enough ago", async () => {
  const clock = new FakeClock(Date.now() - 10 * 86_400_000);
  const { gateway, run, question } = await withQuestion({}, { clock });
  const old = refund();
  await gateway.register(old);
  await gateway.register({ ...old, type: "wait.resumed" });

  expect((await run("prune", "--older-than", "P1M")).err).toContain("Months and years vary");
  expect((await run("prune", "--older-than", "P30D")).out).toBe("Deleted 0 questions.\n");
  expect((await run("prune", "--older-than", "P7D", "--json")).out).toBe('{"pruned":1}\n');
  expect((await gateway.listQuestions()).items).toEqual([question]);
});
