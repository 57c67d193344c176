// Prints the SDK clients that one entry point imports.
import { registerHooks } from "node:module";

const clients = new Set<string>();
registerHooks({
  resolve(specifier, context, next) {
    if (specifier.startsWith("@aws-sdk/client-")) clients.add(specifier);
    return next(specifier, context);
  },
});
await import(`@agent-wait/provider-aws/${process.argv[2]}`);
console.log(JSON.stringify([...clients]));
