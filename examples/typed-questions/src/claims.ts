import {
  hitlNode,
  init,
  raiseChoice,
  raiseEditDraft,
  raiseForm,
} from "@agent-wait/framework-langgraph";
import { END, MemorySaver, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const LARGE = 1000;

const Claim = new StateSchema({
  customer: z.string(),
  amount: z.number(),
  remedy: z.enum(["refund", "credit", "decline"]).optional(),
  paid: z.number().optional(),
  costCentre: z.string().optional(),
  letter: z.string().optional(),
});
type State = typeof Claim.State;
type Update = typeof Claim.Update;

// The process: unless a node or a call says otherwise, support has a day, and then its lead does.
init({
  channels: ["support"],
  secondaryUsers: ["support-lead@example.com"],
  timeout: "P1D",
  onExpiry: "forward-to-secondary",
});

async function chooseRemedy({ customer, amount }: State): Promise<Update> {
  const { selected } = await raiseChoice(
    "remedy",
    {
      prompt: `How should we settle ${customer}'s claim for $${amount}?`,
      options: ["refund", "credit", "decline"],
    },
    // The call: a large claim goes to finance, and sooner.
    amount > LARGE ? { channels: ["finance"], timeout: "PT4H" } : {},
  );
  return { remedy: selected };
}

// The node: all that is asked in here goes to accounts, with a part of the state attached.
const book = hitlNode(
  { channels: ["accounts"], state: ({ customer, remedy }) => ({ customer, remedy }) },
  async ({ amount }: State): Promise<Update> =>
    raiseForm("booking", {
      prompt: "How much is paid, and from which cost centre?",
      schema: z.object({ paid: z.number().positive().max(amount), costCentre: z.string().min(1) }),
      initial: { paid: amount },
    }),
);

async function writeLetter({ customer, remedy, paid }: State): Promise<Update> {
  const outcome =
    remedy === "decline" ? "we cannot accept your claim" : `we have issued a ${remedy} of $${paid}`;
  const draft = `Dear ${customer}, ${outcome}.`;
  const { edited_content } = await raiseEditDraft(
    "letter",
    { prompt: "Check the letter before it is sent.", draft },
    // If nobody looks within two hours, the draft goes out as it is.
    { timeout: "PT2H", onExpiry: "default-response", default: { edited_content: draft } },
  );
  return { letter: edited_content };
}

export const claims = new StateGraph(Claim)
  .addNode({ chooseRemedy, book, writeLetter })
  .addEdge(START, "chooseRemedy")
  .addConditionalEdges("chooseRemedy", ({ remedy }) =>
    remedy === "decline" ? "writeLetter" : "book",
  )
  .addEdge("book", "writeLetter")
  .addEdge("writeLetter", END)
  .compile({ checkpointer: new MemorySaver() });
