import { stripVTControlCharacters } from "node:util";

/** Continuation lines are indented to line up with the text of a numbered move. */
const INDENT = " ".repeat(5);

export function widthOf(text: string): number {
  return stripVTControlCharacters(text).length;
}

/**
 * Breaks a line between words, since a terminal would break it inside one. Colour codes do not count towards the width.
 */
export function wrap(line: string, columns: number): string[] {
  if (widthOf(line) <= columns) return [line];
  const [first = "", ...words] = line.split(" ");
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (widthOf(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(INDENT + word);
  }
  return lines;
}
