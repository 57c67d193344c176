// This entry loads all four SDK clients. `/sqs`, `/sns`, `/eventbridge` and `/dynamodb` load one each.
export * from "./dynamodb/index.ts";
export * from "./eventbridge/index.ts";
export * from "./sns/index.ts";
export * from "./sqs/index.ts";
