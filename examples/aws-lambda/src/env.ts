/** A setting that the stack gives the function. */
export function env(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. The stack in infra/ sets it.`);
  return value;
}
