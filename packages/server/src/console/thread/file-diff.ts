import { isBitmap, type PackSource } from "@boxman/packs";
import { structuredPatch } from "diff";

export interface FileDiff {
  readonly file: string;
  /** `text` has a line for each line of the hunk, which starts with `+`, `-` or a space. */
  readonly hunks: readonly { readonly newStart: number; readonly text: string }[];
}

/** A file that differs by more lines than this is shown as replaced outright. */
const MOST_LINE_EDITS = 1000;

export function diffFiles({ before, after }: { before: PackSource; after: PackSource }): FileDiff[] {
  return Object.keys({ ...before, ...after })
    .filter((file) => before[file] !== after[file])
    .toSorted()
    .map((file) => ({ file, hunks: isBitmap(file) ? [] : hunksOf(before[file] ?? "", after[file] ?? "") }));
}

function hunksOf(before: string, after: string): FileDiff["hunks"] {
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: MOST_LINE_EDITS });
  const marked = (mark: string, text: string): string[] => (text ? text.split("\n").map((line) => mark + line) : []);
  const hunks = patch?.hunks ?? [{ newStart: 1, lines: [...marked("-", before), ...marked("+", after)] }];
  // A line that starts with a backslash says only that the file has no last newline.
  return hunks.map(({ newStart, lines }) => ({ newStart, text: lines.filter((line) => line[0] !== "\\").join("\n") }));
}
