function isComposite(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null;
}

/** Lists the differences between two values of a trace, one a line, such as `pass.payout 10 → 15`. */
export function changes(before: unknown, after: unknown, path: readonly string[] = []): string[] {
  if (!isComposite(before) || !isComposite(after)) {
    const [from, to] = [before, after].map((value) => JSON.stringify(value) ?? "nothing");
    return from === to ? [] : [`${path.join(".")} ${from} → ${to}`.trim()];
  }
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const part = before[key];
    // Name a settlement by its bet, which says more than its index in the list.
    const name = isComposite(part) && typeof part.betId === "string" ? part.betId : key;
    return changes(part, after[key], [...path, name]);
  });
}
