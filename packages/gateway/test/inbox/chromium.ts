import { findProgram } from "@agent-wait/services";
import { chromium, type Browser } from "playwright-core";

export const CHROMIUM = findProgram("chromium");

export function launchChromium(): Promise<Browser> {
  const args = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
  ];
  return chromium.launch({ executablePath: CHROMIUM, args });
}
