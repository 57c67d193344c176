import type { AnnounceAdapter, AnnounceOptions, Envelope } from "@agent-wait/core";
import type { Skips } from "../suite/contract.ts";
import type { AnnouncerCase } from "./announcer-contract.ts";

export interface AnnouncerSubject {
  readonly announcer: AnnounceAdapter;
  /** Releases clients and servers. */
  close?(): Promise<void> | void;
}

/** An announcer whose target takes a message for each envelope: a queue, a topic, a webhook. */
export interface MessageSubject extends AnnouncerSubject {
  /** Every envelope that has arrived so far, in any order, as a consumer reads it. It is polled. */
  received(): Promise<readonly unknown[]> | readonly unknown[];
}

export interface QuestionRow {
  readonly status: "open" | "closed";
  /** The `wait.created` envelope that the row holds. */
  readonly envelope: Envelope;
}

/** An announcer whose target keeps a row for each question. */
export interface TableSubject extends AnnouncerSubject {
  /** Every row of the table, in any order. */
  rows(): Promise<readonly QuestionRow[]> | readonly QuestionRow[];
}

/** How `announcerContract` builds your announcer. Pass `options` on to its constructor. */
export interface AnnouncerHarness {
  readonly name: string;
  /** An announcer on a new, empty target. */
  build(
    options: AnnounceOptions,
  ): Promise<MessageSubject | TableSubject> | MessageSubject | TableSubject;
  /**
   * An announcer whose client points at `url`, which is `http://127.0.0.1:<port>`. The suite
   * listens there, and drops each connection or never answers. Do not wait for it to connect.
   */
  buildAt?(url: URL, options: AnnounceOptions): Promise<AnnouncerSubject> | AnnouncerSubject;
  /** For a target that is given only part of an envelope: the fields beside its type and ids. */
  readonly carries?: readonly (keyof Envelope)[];
  /** The cases, or whole groups, that cannot hold here, each with the reason. */
  readonly skip?: Skips<AnnouncerCase>;
}
