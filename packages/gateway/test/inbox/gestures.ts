import type { Page } from "playwright-core";

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();
export const see = (page: Page, text: string) => page.getByText(text).first().waitFor();

/** For the sample of each content type: what a person does, and the answer that it must make. */
export const ANSWERS: Record<string, [(page: Page) => Promise<unknown>, unknown]> = {
  approval: [(page) => press(page, "Approve"), { decision: "approve" }],
  tool_call: [
    async (page) => {
      await page.getByText("Edit before approving").click();
      await page.getByLabel("Amount").fill("99.5");
      await press(page, "Approve with 1 change");
    },
    { action: "approve", args: { amount: 99.5 } },
  ],
  batch_approval: [
    async (page) => {
      await page.getByRole("group", { name: "Flight" }).getByLabel("Approve").check();
      await page.getByRole("group", { name: "Team dinner" }).getByLabel("Reject").check();
    },
    { decisions: { e1: "approve", e2: "reject" } },
  ],
  type_to_confirm: [
    async (page) => {
      await press(page, "Approve");
      await page
        .getByLabel("To approve, type")
        .and(page.locator("[aria-invalid]"))
        .fill("close February");
      await press(page, "Approve");
    },
    { decision: "approve", typed: "close February" },
  ],
  choice: [(page) => page.getByLabel("People").check(), { selected: "ppl" }],
  multi_choice: [
    async (page) => {
      await page.getByLabel("Alder").check();
      await page.getByLabel("Tessel").check();
    },
    { selected: ["Alder & Finch", "Tessel Labs"] },
  ],
  ranking: [
    async (page) => {
      await press(page, "Move Legal fees up");
      await page.keyboard.press("Enter");
      await see(page, "Legal fees is now 1 of 3");
    },
    { ranked: ["legal", "rent", "cloud"] },
  ],
  text: [(page) => page.getByLabel("Your answer").fill("Rent,\nMarch"), { text: "Rent,\nMarch" }],
  form: [
    async (page) => {
      await page.getByLabel("Payment days").fill("30");
      await page.getByLabel("Starts on").fill("2030-04-01");
      await page.getByRole("group", { name: "Preferred" }).getByLabel("No").check();
      await page.getByLabel("Contacts").fill("Ida\nOmar\n");
    },
    {
      legal_name: "Kestrel Print Ltd",
      payment_days: 30,
      currency: "GBP",
      starts_on: "2030-04-01",
      preferred: false,
      contacts: ["Ida", "Omar"],
    },
  ],
  edit_draft: [
    async (page) => {
      await page.getByLabel("Draft").fill("\nPlease pay.\n");
      await see(page, "Changed from");
    },
    { edited_content: "\nPlease pay.\n" },
  ],
};
