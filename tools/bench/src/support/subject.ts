import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createBirpc, type BirpcReturn } from "birpc";
import type { Rig } from "./rig.ts";

const NO_TELEMETRY = { MASTRA_TELEMETRY_DISABLED: "1", LANGSMITH_TRACING: "false" };

/** What a module in `subjects/` exports: a function that sets it up and gives its methods. */
interface SubjectModule {
  open(options: never): Promise<object>;
}

type Methods<Module extends SubjectModule> = Awaited<ReturnType<Module["open"]>>;

/**
 * Opens `subjects/{name}.ts` in a process of its own, so that no subject pays for another's heap,
 * timers or hooks. Subjects time themselves, so the calls between processes are never measured.
 */
export async function startSubject<Module extends SubjectModule>(
  rig: Rig,
  name: string,
  options: Parameters<Module["open"]>[0],
): Promise<BirpcReturn<Methods<Module>>> {
  const child = fork(
    join(import.meta.dirname, "subject-host.ts"),
    [name, JSON.stringify(options)],
    {
      // Standard output is the report's alone.
      stdio: ["ignore", process.stderr, process.stderr, "ipc"],
      serialization: "advanced",
      env: { ...process.env, ...NO_TELEMETRY },
    },
  );
  const ended = once(child, "exit").then(() => new Error(`The ${name} process ended.`));
  rig.defer(() => {
    child.kill();
    return ended;
  });
  await Promise.race([once(child, "message"), ended.then((error) => Promise.reject(error))]);

  const subject = createBirpc<Methods<Module>>(
    {},
    {
      post: (data: object) => child.send(data),
      on: (take) => child.on("message", take),
      timeout: -1,
    },
  );
  void ended.then((error) => subject.$close(error));
  return subject;
}
