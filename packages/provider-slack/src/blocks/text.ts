import type { KnownBlock, MrkdwnElement, PlainTextElement, TextObject } from "@slack/web-api";

export type Block = KnownBlock;

/** Block Kit's limits, in characters or in items. */
export const LIMIT = {
  section: 3000,
  header: 150,
  fields: 10,
  button: 75,
  option: 75,
  listedOptions: 10,
  menuOptions: 100,
  label: 2000,
  placeholder: 150,
  input: 3000,
  modalBlocks: 100,
} as const;

/** Without `<`, no text can mention anyone or give a link another face. */
export function escape(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** The length of `text` as it is sent, which is the most that Slack could count it as. */
export function sizeOf(text: string): number {
  return JSON.stringify(escape(text)).length - 2;
}

/** Cuts before escaping, so never inside an entity or a surrogate pair. */
export function clip(text: string, limit: number): string {
  if (sizeOf(text) <= limit) return text;
  let kept = "";
  let room = limit - 1;
  for (const character of text) {
    room -= sizeOf(character);
    if (room < 0) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Text that Slack neither formats nor searches for names, links or emoji. It may not be blank. */
export function plain(text: string, limit: number = LIMIT.section): PlainTextElement {
  const shown = text.trim() === "" ? `"${text}"` : text;
  return { type: "plain_text", text: escape(clip(shown, limit)), emoji: false };
}

/** Only for our own words. */
export function markup(text: string): MrkdwnElement {
  return { type: "mrkdwn", text, verbatim: true };
}

/** Bold if it is plain words. mrkdwn has no escape for `*`, `_` or `~`, so any other stays plain. */
export function strong(text: string, limit: number): TextObject {
  const safe = /^[\p{L}\p{N}](?:[\p{L}\p{N} ›]*[\p{L}\p{N}])?$/u.test(text);
  return safe && text.length + 2 <= limit ? markup(`*${text}*`) : plain(text, limit);
}

export function section(text: TextObject): Block {
  // Slack would otherwise fold a long text away behind "See more".
  return { type: "section", text, expand: true };
}

export function context(...elements: TextObject[]): Block {
  return { type: "context", elements };
}

/** An instant, which each reader sees in their own time zone. */
export function moment(at: string): string {
  const time = new Date(at);
  const fallback = `${time.toISOString().slice(0, 16).replace("T", " ")} UTC`;
  return `<!date^${Math.floor(time.getTime() / 1000)}^{date_short_pretty} at {time}|${fallback}>`;
}
