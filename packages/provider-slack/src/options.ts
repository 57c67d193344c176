import { parseOrThrow } from "@agent-wait/core/kit";
import { z } from "zod";

export interface SlackChannelOptions {
  /** The app's bot token, which starts with `xoxb-`. */
  readonly token: string;
  /** The app's signing secret. Whoever has it can answer as anyone. */
  readonly signingSecret: string;
  /**
   * For each channel that a policy names, the id of the Slack channel that gets its cards. Who may
   * answer there is still the gateway's group of that name. None by default.
   */
  readonly channels?: Readonly<Record<string, string>>;
  /** Slack member ids by address, for people whose Slack profile has another. None by default. */
  readonly users?: Readonly<Record<string, string>>;
  /** Whether to send cards to people as well as to channels. True by default. */
  readonly directMessages?: boolean;
  /** The channel's name in the gateway, and the end of its URL. `"slack"` by default. */
  readonly name?: string;
  /** `"https://slack.com/api/"` by default. */
  readonly apiUrl?: string;
}

/** `SlackChannelOptions`, checked and with their defaults. */
export interface Settings extends Required<Omit<SlackChannelOptions, "channels" | "users">> {
  readonly channels: ReadonlyMap<string, string>;
  readonly users: ReadonlyMap<string, string>;
}

const channelId = z.string().regex(/^[CG][A-Z\d]+$/, 'Expected a channel id, such as "C024BE91L"');
const memberId = z.string().regex(/^[UW][A-Z\d]+$/, 'Expected a member id, such as "U024BE7LH"');

const schema = z.strictObject({
  token: z.string().min(1, "Copy the bot token from the app's OAuth & Permissions page"),
  signingSecret: z.string().min(1, "Copy it from the app's Basic Information page"),
  channels: z
    .record(z.string(), channelId)
    .default({})
    .transform((ids) => new Map(Object.entries(ids))),
  users: z
    .record(z.string(), memberId)
    .default({})
    .refine((ids) => new Set(Object.values(ids)).size === Object.keys(ids).length, {
      error: "Give each member one address, or their clicks could be either person's",
    })
    .transform((ids) => new Map(Object.entries(ids).map(([key, id]) => [key.toLowerCase(), id]))),
  directMessages: z.boolean().default(true),
  name: z.string().min(1).default("slack"),
  apiUrl: z.url({ protocol: /^https?$/ }).default("https://slack.com/api/"),
});

export function resolveSettings(options: SlackChannelOptions): Settings {
  return parseOrThrow(schema, options, "invalid_options", "SlackChannel's options are not valid.");
}
