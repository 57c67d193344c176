export { EventBridgeAnnounce, type EventBridgeAnnounceOptions } from "./eventbridge-announce.ts";
