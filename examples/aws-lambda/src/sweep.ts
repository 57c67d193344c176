import { DynamoDbQuestions, sweepOverdue, type Swept } from "@agent-wait/provider-aws/dynamodb";
import { SqsPush } from "@agent-wait/provider-aws/sqs";
import { env } from "./env.ts";

const questions = new DynamoDbQuestions(env("QUESTIONS_TABLE"));
const queue = new SqsPush(env("QUEUE_URL"));

/** Runs on a schedule, and puts each overdue question's default on the agent's queue. */
export function handler(): Promise<Swept> {
  return sweepOverdue(questions, queue);
}
