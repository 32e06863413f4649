interface Kept {
  readonly inputs: readonly unknown[];
  readonly value: unknown;
}

/**
 * Parts of one table's last views, for whoever shows it after every action. A part that comes out the same is the
 * same object, so it costs nothing to make again or to compare.
 */
export class Memo {
  private readonly seats = new Map<string, Map<string, Kept>>();

  /** A seat's part, made again unless each of its `inputs` is the very one that it was. */
  keep<T>(seat: string, part: string, inputs: readonly unknown[], make: () => T): T {
    let parts = this.seats.get(seat);
    if (!parts) {
      parts = new Map();
      this.seats.set(seat, parts);
    }
    const kept = parts.get(part);
    if (kept && identical(inputs, kept.inputs)) return kept.value as T;
    const value = make();
    parts.set(part, { inputs, value });
    return value;
  }
}

export function identical(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
