import { toError } from "@agent-wait/core/kit";
import type { ConditionalCheckFailedException } from "@aws-sdk/client-dynamodb";
import { assertKnownFormat } from "./row.ts";

/**
 * Whether a conditional write took place. If it asked for `ALL_OLD` on failure and met an item of
 * a newer format, this throws `unsupported_format`.
 */
export async function conditionHeld(write: Promise<unknown>): Promise<boolean> {
  try {
    await write;
    return true;
  } catch (error) {
    // By name, since the host's client may come from another copy of the SDK.
    if (toError(error).name !== "ConditionalCheckFailedException") throw error;
    assertKnownFormat((error as ConditionalCheckFailedException).Item);
    return false;
  }
}
