import type { Envelope } from "@agent-wait/core";
import { digest } from "@agent-wait/core/kit";

// What SQS and SNS have in common.

export interface FifoOptions {
  /** On FIFO, gives each envelope's message group. Its `thread_id` by default. */
  readonly groupId?: (envelope: Envelope) => string;
}

export interface FifoFields {
  readonly MessageGroupId?: string;
  readonly MessageDeduplicationId?: string;
}

/** Whether a queue's URL, or a queue's or topic's ARN, names a FIFO one. */
export function isFifo(target: string): boolean {
  return target.endsWith(".fifo");
}

/** `id` itself if SQS and SNS take it as a group or deduplication id, and otherwise a hash of it. */
export function fifoId(id: string): string {
  return /^[!-~]{1,128}$/.test(id) ? id : digest(id);
}

/** Empty for a standard target, where a group would turn on fair queuing. */
export function fifoFields(target: string, group: string, deduplication: string): FifoFields {
  if (!isFifo(target)) return {};
  return { MessageGroupId: fifoId(group), MessageDeduplicationId: fifoId(deduplication) };
}

/** JSON that a message can carry. `JSON.stringify` escapes every forbidden character but these two. */
export function messageBody(value: unknown): string {
  return JSON.stringify(value).replaceAll("\uFFFE", "\\ufffe").replaceAll("\uFFFF", "\\uffff");
}

/** Whether a message attribute can have this value: not empty, and only XML's characters. */
export function isAttributeValue(value: string): boolean {
  return /^[\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]+$/u.test(value);
}
