export { EmailChannel } from "./email-channel.ts";
export type { EmailChannelOptions } from "./options.ts";
