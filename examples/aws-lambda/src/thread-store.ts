import type { StateStore } from "@agent-wait/core/history";
import {
  DeleteItemCommand,
  GetItemCommand,
  PutItemCommand,
  type DynamoDBClient,
} from "@aws-sdk/client-dynamodb";

/** Keeps each conversation in one item, so it can grow to DynamoDB's limit of 400 KB. */
export function threadStore(client: DynamoDBClient, TableName: string): StateStore {
  const keyOf = (threadId: string) => ({ thread_id: { S: threadId } });
  return {
    async load(threadId) {
      // An eventually consistent read could show a question as open after it was answered.
      const read = new GetItemCommand({ TableName, Key: keyOf(threadId), ConsistentRead: true });
      return (await client.send(read)).Item?.state?.S;
    },
    async save(threadId, text) {
      const Item = { ...keyOf(threadId), state: { S: text } };
      await client.send(new PutItemCommand({ TableName, Item }));
    },
    async remove(threadId) {
      await client.send(new DeleteItemCommand({ TableName, Key: keyOf(threadId) }));
    },
  };
}
