export { wait } from "./gate/wait.ts";
export {
  MastraAdapter,
  type MastraConfig,
  type MastraResult,
  type MastraSource,
} from "./mastra-adapter.ts";
export {
  publishInterrupts,
  resumeDataFor,
  type MastraPublishOptions,
} from "./publish-interrupts.ts";
