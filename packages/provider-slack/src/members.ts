import type { AuthTestResponse, WebClient } from "@slack/web-api";

/** Translates between the addresses that the gateway knows and Slack's member ids. */
export class Members {
  readonly #ids: ReadonlyMap<string, string>;
  #home: AuthTestResponse | undefined;

  constructor(ids: ReadonlyMap<string, string>) {
    this.#ids = ids;
  }

  /** False for a name that is neither an address nor listed, which is left to other channels. */
  mayKnow(person: string): boolean {
    return this.#ids.has(person) || person.includes("@");
  }

  async idOf(slack: WebClient, person: string): Promise<string> {
    const listed = this.#ids.get(person);
    if (listed) return listed;
    const { user } = await slack.users.lookupByEmail({ email: person });
    return user?.id ?? "";
  }

  /** Whom a member answers as, or `null` if Slack cannot vouch for them. It is read on every click. */
  async addressOf(slack: WebClient, member: string): Promise<string | null> {
    const [listed] = [...this.#ids].find(([, id]) => id === member) ?? [];
    if (listed) return listed;

    const [{ user }, home] = await Promise.all([
      slack.users.info({ user: member }),
      this.#home ?? slack.auth.test(),
    ]);
    this.#home = home;
    const address = user?.profile?.email;
    if (!address || user.deleted || user.is_email_confirmed === false) return null;
    // In a shared channel, a visitor's address is whatever their own workspace says that it is.
    const ours =
      (home.team_id && user.team_id === home.team_id) ||
      (home.enterprise_id && user.enterprise_user?.enterprise_id === home.enterprise_id);
    return ours && !this.#ids.has(address.toLowerCase()) ? address : null;
  }
}
