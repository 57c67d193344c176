export type { SlackChannelOptions } from "./options.ts";
export { SlackChannel } from "./slack-channel.ts";
