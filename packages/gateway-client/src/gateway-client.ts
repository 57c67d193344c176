import {
  parseEnvelope,
  type AnnounceAdapter,
  type Envelope,
  type MessageSource,
  type Reply,
  type Start,
} from "@agent-wait/core";
import type {
  Actor,
  AnswerResult,
  Audience,
  AuditEvent,
  AuditQuery,
  FailedDelivery,
  FailureQuery,
  GatewayDelivery,
  Page,
  Question,
  QuestionQuery,
  QuestionRef,
} from "@agent-wait/core/gateway";
import { RemoteSource } from "./remote-source.ts";
import { Transport, segment, unless, type GatewayClientOptions } from "./transport.ts";

/**
 * Accepted so that code written for the embedded gateway compiles, and never sent: over HTTP the
 * token alone says who acts.
 */
type IgnoredActor = Partial<Actor>;

/**
 * A gateway in another process. Its methods are those of the embedded gateway, and each makes one
 * attempt. Whatever a method has resolved is durable.
 */
export class GatewayClient {
  /** For a publisher's `announce`. It is `required`. */
  readonly announcer: AnnounceAdapter;
  /** For a `Worker`. */
  readonly source: MessageSource<GatewayDelivery>;
  readonly #transport: Transport;

  constructor(options: GatewayClientOptions) {
    this.#transport = new Transport(options);
    this.source = new RemoteSource(this.#transport);
    this.announcer = {
      name: "gateway",
      required: true,
      timeoutMs: this.#transport.timeoutMs,
      supports: () => true,
      announce: async (envelope) => {
        await this.register(envelope);
      },
    };
  }

  /** Takes a `wait.created` or a `wait.resumed`. `created` is true only for a new open question. */
  async register(
    envelope: Envelope | string,
  ): Promise<{ readonly created: boolean; readonly question: Question }> {
    const { status, body } = await this.#transport.send<Question>("POST", "/v1/questions", {
      body: typeof envelope === "string" ? parseEnvelope(envelope) : envelope,
    });
    return { created: status === 201, question: body };
  }

  /** Queues a start. Give it a `message_id`, and it is safe to send again after a failure. */
  startRun(start: Start): Promise<{ readonly id: string; readonly created: boolean }> {
    return this.#transport.post("/v1/starts", start);
  }

  /** Answers as the token's owner, or cancels if the reply has `cancelled`. */
  answer(reply: Reply, _actor?: IgnoredActor): Promise<AnswerResult> {
    return this.#transport.post("/v1/answers", reply);
  }

  async cancel(
    question: QuestionRef,
    { reason }: IgnoredActor & { readonly reason: string },
  ): Promise<Question> {
    return this.#transport.post(`${await this.#pathOf(question)}/cancel`, { reason });
  }

  async forward(
    question: QuestionRef,
    { to, note }: IgnoredActor & { readonly to: Partial<Audience>; readonly note?: string },
  ): Promise<Question> {
    return this.#transport.post(`${await this.#pathOf(question)}/forward`, { to, note });
  }

  async remind(question: QuestionRef, _actor?: IgnoredActor): Promise<Question> {
    return this.#transport.post(`${await this.#pathOf(question)}/remind`);
  }

  /** Queues again a failed delivery, or an unconfirmed reply by its `delivery.message_id`. */
  retry(id: string, _actor?: IgnoredActor): Promise<void> {
    return this.#transport.post(`/v1/failures/${segment(id)}/retry`);
  }

  /** Drops a failed delivery that no retry would mend. */
  dismiss(id: string, _actor?: IgnoredActor): Promise<void> {
    return this.#transport.post(`/v1/failures/${segment(id)}/dismiss`);
  }

  /** `null` if there is no such question that the token may see. */
  async getQuestion(question: QuestionRef): Promise<Question | null> {
    return unless("not_found", null, this.#find(question));
  }

  /** Open questions, most urgent first; then closed ones, latest first. */
  listQuestions(query: Omit<QuestionQuery, "viewer"> = {}): Promise<Page<Question>> {
    const { tags = {}, ...plain } = query;
    const byTag = Object.entries(tags).map(([name, value]) => [`tags[${name}]`, value] as const);
    return this.#transport.get("/v1/questions", { ...plain, ...Object.fromEntries(byTag) });
  }

  /** One question's audit events, oldest first. */
  timeline(question: QuestionRef): Promise<AuditEvent[]> {
    const events = this.#pathOf(question)
      .then((path) => this.#transport.get<{ items: AuditEvent[] }>(`${path}/timeline`))
      .then(({ items }) => items);
    return unless("not_found", [], events);
  }

  /** The whole audit trail, oldest first. */
  audit(query: AuditQuery = {}): Promise<Page<AuditEvent>> {
    return this.#transport.get("/v1/audit", { ...query });
  }

  /** Latest queued first. */
  listFailures(query: FailureQuery = {}): Promise<Page<FailedDelivery>> {
    return this.#transport.get("/v1/failures", { ...query });
  }

  /** Resolves if the gateway is up and can reach its store. */
  async ping(): Promise<void> {
    await this.#transport.get("/healthz");
  }

  #find(question: QuestionRef): Promise<Question> {
    if (typeof question === "string") return this.#transport.get(pathOfId(question));
    const { thread_id, question_id } = question;
    return this.#transport.post("/v1/questions/find", { thread_id, question_id });
  }

  async #pathOf(question: QuestionRef): Promise<string> {
    return pathOfId(typeof question === "string" ? question : (await this.#find(question)).id);
  }
}

function pathOfId(id: string): string {
  return `/v1/questions/${segment(id)}`;
}
