/** Returns the text that follows `VALUES` in a parameterised insert of several rows. */
export function placeholders(rows: number, columns: number, postgres: boolean): string {
  const tuple = (_: unknown, row: number): string =>
    `(${Array.from({ length: columns }, (_each, column) => (postgres ? `$${row * columns + column + 1}` : "?"))})`;
  return Array.from({ length: rows }, tuple).join();
}
