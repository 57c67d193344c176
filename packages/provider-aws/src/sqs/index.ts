export {
  createSqsHandler,
  type SqsBatchResponse,
  type SqsEvent,
  type SqsHandler,
  type SqsHandlerOptions,
} from "./lambda-handler.ts";
export { SqsAnnounce, type SqsAnnounceOptions } from "./sqs-announce.ts";
export { SqsPush, type PushContext, type SqsPushOptions } from "./sqs-push.ts";
export { SqsSource, type SqsDelivery, type SqsSourceOptions } from "./sqs-source.ts";
