import { parseOrThrow } from "@agent-wait/core/kit";
import { z } from "zod";

export const queueUrlField: z.ZodType<string> = z.url({
  protocol: /^https?$/,
  error: "Expected a queue's URL, such as https://sqs.eu-west-1.amazonaws.com/123456789012/name",
});

export const tableNameField: z.ZodType<string> = z
  .string()
  .regex(/^(arn:.+:table\/)?[\w.-]{3,255}$/, "Expected a table's name or ARN");

export const functionField: z.ZodType = z.custom(
  (value) => typeof value === "function",
  "Expected a function",
);

const clientField = z.custom(
  (value) => typeof Object(value).send === "function",
  "Expected a client of the AWS SDK for JavaScript v3",
);

/** Checks `client` and the named fields, fills in their defaults, and lets other fields pass. */
export function parseOptions<Shape extends z.ZodRawShape>(
  owner: string,
  shape: Shape,
  options: object,
): z.output<z.ZodObject<Shape>> {
  const schema = z.object({ client: clientField.optional() }).and(z.object(shape));
  return parseOrThrow(schema, options, "invalid_options", `The options of ${owner} are not valid.`);
}
