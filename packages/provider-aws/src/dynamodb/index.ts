export { DynamoDbAnnounce, type DynamoDbAnnounceOptions } from "./dynamodb-announce.ts";
export { DynamoDbLock, type DynamoDbLockOptions } from "./dynamodb-lock.ts";
export {
  DynamoDbQuestions,
  type DynamoDbQuestionsOptions,
  type PageRequest,
  type QuestionPage,
  type QuestionRow,
  type UnreadableRow,
} from "./dynamodb-questions.ts";
export { sweepOverdue, type SweepOptions, type SweepTarget, type Swept } from "./sweep.ts";
