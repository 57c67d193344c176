export { SnsAnnounce, type SnsAnnounceOptions } from "./sns-announce.ts";
