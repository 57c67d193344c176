// The other end of `startSubject`.
import { createBirpc } from "birpc";

const [name, options = ""] = process.argv.slice(2);
const { open } = (await import(`../subjects/${name}.ts`)) as {
  open: (options: unknown) => Promise<object>;
};

createBirpc(await open(JSON.parse(options)), {
  post: (data) => process.send?.(data),
  on: (take) => process.on("message", take),
});
// Ending by `exit` lets `--cpu-prof` write its profile.
for (const event of ["disconnect", "SIGTERM"]) process.on(event, () => process.exit());
process.send?.("ready");
