import { systemClock, type Clock, type Envelope } from "@agent-wait/core";
import { toError } from "@agent-wait/core/kit";
import { DynamoDBClient, QueryCommand, type AttributeValue } from "@aws-sdk/client-dynamodb";
import { z } from "zod";
import { parseOptions, tableNameField } from "../support/options.ts";
import { envelopeOf, INDEX, indexTime, QUESTION_PREFIX } from "./row.ts";

export interface DynamoDbQuestionsOptions {
  /** One configured from the environment by default. */
  readonly client?: DynamoDBClient;
  readonly clock?: Clock;
}

export interface PageRequest {
  /** The most rows on the page. 100 by default. */
  readonly limit?: number | undefined;
  /** The `cursor` of the page before. */
  readonly cursor?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface QuestionRow {
  readonly envelope: Envelope;
  /** The row as it is stored, with any attributes that the host added. */
  readonly item: Readonly<Record<string, AttributeValue>>;
}

export interface UnreadableRow {
  readonly item: Readonly<Record<string, AttributeValue>>;
  readonly error: Error;
}

export interface QuestionPage {
  /** Earliest deadline first. A page may be short, or empty, and still not be the last. */
  readonly items: readonly QuestionRow[];
  /** Rows that are damaged, or of a newer format. One of those must not hide the others. */
  readonly unreadable: readonly UnreadableRow[];
  /** `undefined` on the last page. */
  readonly cursor: string | undefined;
}

const text = z.object({ S: z.string() });
const NOT_A_CURSOR = "Expected the `cursor` of an earlier page";

const pageShape = {
  limit: z.int().min(1).default(100),
  cursor: z
    .string()
    .transform((cursor, context): unknown => {
      try {
        return JSON.parse(Buffer.from(cursor, "base64url").toString());
      } catch {
        return context.addIssue(NOT_A_CURSOR);
      }
    })
    .pipe(z.object({ pk: text, sk: text, status: text, expires_at: text }, NOT_A_CURSOR))
    .optional(),
};

/**
 * Reads the rows that `DynamoDbAnnounce`, or the Python package, wrote. The index is eventually
 * consistent, so a question that has just closed may still be listed.
 */
export class DynamoDbQuestions {
  readonly #tableName: string;
  readonly #client: DynamoDBClient;
  readonly #clock: Clock;

  constructor(tableName: string, options: DynamoDbQuestionsOptions = {}) {
    parseOptions("DynamoDbQuestions", { tableName: tableNameField }, { ...options, tableName });
    this.#tableName = tableName;
    this.#client = options.client ?? new DynamoDBClient();
    this.#clock = options.clock ?? systemClock;
  }

  /** A page of the open questions. */
  open(request: PageRequest = {}): Promise<QuestionPage> {
    return this.#page(request);
  }

  /** A page of the open questions whose `expires_at` has passed. */
  overdue(request: PageRequest = {}): Promise<QuestionPage> {
    return this.#page(request, indexTime(this.#clock.now()));
  }

  async #page(request: PageRequest, dueBy?: string): Promise<QuestionPage> {
    const { limit, cursor } = parseOptions("a page of questions", pageShape, request);
    const command = new QueryCommand({
      TableName: this.#tableName,
      IndexName: INDEX,
      KeyConditionExpression: `#status = :open${dueBy ? " AND expires_at <= :due" : ""}`,
      // The host may keep items of its own in the table.
      FilterExpression: "begins_with(sk, :question)",
      ExpressionAttributeNames: { "#status": "status" },
      ExpressionAttributeValues: {
        ":open": { S: "open" },
        ":question": { S: QUESTION_PREFIX },
        ...(dueBy ? { ":due": { S: dueBy } } : {}),
      },
      Limit: limit,
      ExclusiveStartKey: cursor,
    });
    const { Items = [], LastEvaluatedKey: last } = await this.#client.send(command, {
      abortSignal: request.signal,
    });
    const rows = Items.map(readRow);
    return {
      items: rows.filter((row) => "envelope" in row),
      unreadable: rows.filter((row) => "error" in row),
      cursor: last && Buffer.from(JSON.stringify(last)).toString("base64url"),
    };
  }
}

function readRow(item: Record<string, AttributeValue>): QuestionRow | UnreadableRow {
  try {
    return { envelope: envelopeOf(item), item };
  } catch (error) {
    return { item, error: toError(error) };
  }
}
