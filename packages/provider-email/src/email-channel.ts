import type { Issue } from "@agent-wait/core";
import { digest, toError } from "@agent-wait/core/kit";
import {
  ballotsOf,
  DeliveryError,
  type Channel,
  type ChannelContext,
  type Notification,
  type NotificationKind,
  type SendSignInLink,
} from "@agent-wait/gateway";
import type { NodemailerError, SendMailOptions } from "nodemailer";
import { z } from "zod";
import { htmlText, plainText, type Letter } from "./letter.ts";
import { openMailLog } from "./mail-log.ts";
import { resolveSettings, type EmailChannelOptions, type Settings } from "./options.ts";
import { questionLetter, signInLetter } from "./wording.ts";

// An automatic reply would quote the link to whoever reads the sender's mailbox.
const NO_AUTOMATIC_REPLY = {
  "Auto-Submitted": "auto-generated",
  "X-Auto-Response-Suppress": "All",
};

/** Mails each person who is asked a link of their own, to a page on which they can answer. */
export class EmailChannel implements Channel {
  readonly name: string;
  readonly kinds: readonly NotificationKind[] = [
    "asked",
    "escalated",
    "forwarded",
    "reminded",
    "reopened",
  ];
  readonly #settings: Settings;

  /** @throws `invalid_options` */
  constructor(options: EmailChannelOptions) {
    this.#settings = resolveSettings(options);
    this.name = this.#settings.name;
  }

  /** For the inbox's option of the same name, so that people can sign in by mail. */
  readonly sendSignInLink: SendSignInLink = (mail) =>
    this.#send(mail.to, signInLetter(mail, this.#settings));

  async notify(notification: Notification, context: ChannelContext): Promise<void> {
    const { id, question } = notification;
    const { links, signal } = context;
    const now = context.clock.now();
    const log = openMailLog(id, context);
    const issues: Issue[] = [];
    let retryable = false;

    for (const person of recipientsOf(notification, now)) {
      if (log.has(person)) continue;
      signal.throwIfAborted();
      const url = links.personal(question.id, person, { expiresIn: this.#settings.linkLifetime });
      if (!url) {
        const message = "A mail needs a link to the inbox. Give the gateway a `publicUrl`.";
        throw new DeliveryError(message, { retryable: false });
      }
      const letter = questionLetter(notification, { person, url, now }, this.#settings);
      const idOf = (about: string): string => `<${digest(about, person)}@${new URL(url).hostname}>`;
      try {
        await this.#send(person, letter, { messageId: idOf(id), references: idOf(question.id) });
      } catch (thrown) {
        const error: NodemailerError = toError(thrown);
        if (error.code !== "EENVELOPE" && error.code !== "EMESSAGE") throw outage(error);
        // One refused mailbox must not keep the question from everyone after it.
        issues.push({ path: [person], message: `Refused (${codesOf(error)})` });
        retryable ||= error.permanent === false;
        continue;
      }
      await log.add(person);
    }
    if (issues.length > 0) {
      const message = "Some people could not be mailed. Check their addresses, and `from`.";
      throw new DeliveryError(message, { issues, retryable });
    }
  }

  async #send(address: string, letter: Letter, ids: SendMailOptions = {}): Promise<void> {
    // Routing is free text. Read as a list of addresses, it could send one person's link to another.
    if (!z.regexes.html5Email.test(address)) {
      throw Object.assign(new Error("Not one plain email address."), { code: "EENVELOPE" });
    }
    await this.#settings.transport.sendMail({
      ...ids,
      from: this.#settings.from,
      to: { name: "", address },
      subject: letter.subject,
      text: plainText(letter),
      html: await htmlText(letter),
      headers: NO_AUTOMATIC_REPLY,
    });
  }
}

/** A name that is no address is left to other channels, and nobody is reminded of what they approved. */
function recipientsOf({ kind, people, question }: Notification, now: number): string[] {
  const done = kind === "reminded" ? ballotsOf(question, now).flatMap(({ voters }) => voters) : [];
  return people.filter((person) => person.includes("@") && !done.includes(person));
}

function outage(error: NodemailerError): DeliveryError {
  const message = `The mail server could not be used (${codesOf(error)}). Check \`transport\`.`;
  return new DeliveryError(message, { cause: error, retryable: !error.permanent });
}

// A server's own words can quote the mail, link and all, so only its codes are kept.
function codesOf({ name, code = name, responseCode }: NodemailerError): string {
  return responseCode ? `${code} ${responseCode}` : code;
}
