import { parseMessage, type Delivery, type Failure, type Logger } from "@agent-wait/core";
import { defaultLogger } from "@agent-wait/core/kit";
import { SendMessageCommand, type SQSClient } from "@aws-sdk/client-sqs";
import { z } from "zod";
import { fifoFields, fifoId, messageBody } from "../support/messaging.ts";
import { queueUrlField } from "../support/options.ts";
import { timeLimit } from "../support/requests.ts";

// What the long-lived source and the Lambda handler do alike.

export interface IntakeOptions {
  /**
   * Where a message goes that no redelivery could help: a malformed one, an invalid answer, a start
   * that a parked thread refused. By default there is none, and such a message is logged as an
   * error, by id, and deleted.
   */
  readonly deadLetterQueueUrl?: string;
  /**
   * Vouches that `quorum` and `notBy` were enforced before a reply reached the queue. Set it only
   * if nothing but a gateway can send replies there. False by default.
   */
  readonly enforcesPolicy?: boolean;
  /** One configured from the environment by default. */
  readonly client?: SQSClient;
  /** The console by default. */
  readonly logger?: Logger;
}

export const intakeShape = {
  deadLetterQueueUrl: queueUrlField.optional(),
  enforcesPolicy: z.boolean().default(false),
};

export interface QueueMessage extends Delivery {
  readonly body: string;
  /** Its message group, on a FIFO queue. */
  readonly group: string | undefined;
}

const LONGEST_DETAIL = 2000;

/** Once this resolves, the message may be deleted, so that its thread is not held up behind it. */
export async function setAside(
  { id, body, group }: QueueMessage,
  { reason, detail }: Failure,
  { deadLetterQueueUrl, client, logger = defaultLogger }: IntakeOptions & { client: SQSClient },
): Promise<void> {
  if (!deadLetterQueueUrl) {
    const text = "message discarded; give a deadLetterQueueUrl to keep such messages";
    return logger.error({ message_id: id, reason }, text);
  }
  const failure = messageBody({ reason, detail: detail.slice(0, LONGEST_DETAIL), message_id: id });
  const command = new SendMessageCommand({
    QueueUrl: deadLetterQueueUrl,
    // Untouched and in its own group, so that it can be sent back as it is.
    MessageBody: body,
    MessageAttributes: { failure: { DataType: "String", StringValue: failure } },
    ...fifoFields(deadLetterQueueUrl, group ?? id, id),
  });
  await client.send(command, { abortSignal: timeLimit() });
}

/** A FIFO queue keeps two workers off a thread only while every sender groups by thread. */
export function warnIfMisgrouped({ id, body, group }: QueueMessage, logger: Logger): void {
  let threadId: string;
  try {
    threadId = parseMessage(body).thread_id;
  } catch {
    // It is reported as malformed when its turn comes.
    return;
  }
  if (group === fifoId(threadId)) return;
  logger.warn(
    { message_id: id, thread_id: threadId },
    "the message's group is not its thread, so only a lock keeps it from racing; send it with SqsPush",
  );
}
