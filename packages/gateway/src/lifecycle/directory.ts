import type { Actor, Audience, Question } from "@agent-wait/core/gateway";

/** The one spelling under which an address is stored and compared. */
export function addressOf(person: string): string {
  // The Kelvin sign is left alone: its lower case is an ASCII "k", which is someone else's address.
  return person.trim().replaceAll(/[^\u212a]+/g, (letters) => letters.toLowerCase());
}

/** Everyone in any of `audiences`, once. */
export function audienceOf(...audiences: readonly Partial<Audience>[]): Audience {
  return {
    users: [...new Set(audiences.flatMap(({ users = [] }) => users.map(addressOf)))],
    channels: [...new Set(audiences.flatMap(({ channels = [] }) => channels))],
  };
}

export function isNobody({ users, channels }: Audience): boolean {
  return users.length + channels.length === 0;
}

/** Whether the question's `notBy` names this person. */
export function isBarred({ envelope }: Question, person: string): boolean {
  const barred = envelope.features.not_by?.users ?? [];
  return barred.some((user) => addressOf(user) === addressOf(person));
}

interface People {
  readonly groups?: Readonly<Record<string, readonly string[]>>;
  readonly operators?: readonly string[];
  readonly defaultRouting?: Partial<Audience>;
}

/**
 * Who is who. A question stores the names of its channels and not their members, so someone who is
 * taken out of a group loses its open questions too.
 */
export class Directory {
  readonly defaultRouting: Audience;
  readonly #groups: ReadonlyMap<string, ReadonlySet<string>>;
  readonly #operators: ReadonlySet<string>;

  constructor({ groups = {}, operators = [], defaultRouting = {} }: People) {
    this.defaultRouting = audienceOf(defaultRouting);
    this.#operators = new Set(operators.map(addressOf));
    this.#groups = new Map(
      Object.entries(groups).map(([name, members]) => [name, new Set(members.map(addressOf))]),
    );
  }

  isOperator({ by, operator }: Actor): boolean {
    return operator === true || this.#operators.has(addressOf(by));
  }

  /** Whether the configuration names this person. */
  knows(person: string): boolean {
    return this.#operators.has(addressOf(person)) || this.namesOf(person).channels.length > 0;
  }

  /** The channels of `audience` that are not groups, and so let nobody answer. */
  unknownGroups({ channels }: Audience): string[] {
    return channels.filter((channel) => !this.#groups.has(channel));
  }

  /** Every name by which a question can be routed to this person. */
  namesOf(person: string): Audience {
    const address = addressOf(person);
    const groups = [...this.#groups].filter(([, members]) => members.has(address));
    return { users: [address], channels: groups.map(([name]) => name) };
  }

  maySee({ asked }: Question, actor: Actor): boolean {
    const address = addressOf(actor.by);
    return (
      this.isOperator(actor) ||
      asked.users.includes(address) ||
      asked.channels.some((channel) => this.#groups.get(channel)?.has(address))
    );
  }

  mayAnswer(question: Question, actor: Actor): boolean {
    return this.maySee(question, actor) && !isBarred(question, actor.by);
  }

  /** Whom a notification for `audience` should reach. */
  recipients(question: Question, audience: Audience): { to: Audience; people: string[] } {
    const allowed = (person: string): boolean => !isBarred(question, person);
    const { channels } = audience;
    const users = (isNobody(audience) ? [...this.#operators] : audience.users).filter(allowed);
    const members = channels.flatMap((channel) => [...(this.#groups.get(channel) ?? [])]);
    return {
      to: { users, channels },
      people: [...new Set([...users, ...members.filter(allowed)])],
    };
  }
}
