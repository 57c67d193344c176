/** `target` with some members replaced. The others still run on `target`, private fields and all. */
export function overriding<Target extends object>(
  target: Target,
  members: Partial<Target>,
): Target {
  return new Proxy(target, {
    get(_target, name) {
      const value: unknown = Reflect.get(Object.hasOwn(members, name) ? members : target, name);
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
}
