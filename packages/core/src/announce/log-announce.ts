import type { Envelope } from "../wire/envelope.ts";
import { BaseAnnounce } from "./base-announce.ts";

/** Writes a line of ids for each envelope. The question itself is written only at debug level. */
export class LogAnnounce extends BaseAnnounce {
  protected deliver(envelope: Envelope): void {
    const { type, thread_id, question_id, agent, expires_at, question } = envelope;
    this.logger.info({ thread_id, question_id, agent, expires_at }, type);
    this.logger.debug({ thread_id, question_id, question }, `${type} question`);
  }
}
