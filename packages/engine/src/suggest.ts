import { closest, distance } from "fastest-levenshtein";

const LONGEST_NAME = 200;

/** Returns ` Did you mean "x"?` with the nearest known name, or an empty string if none is near. */
export function didYouMean(name: string, known: Iterable<string>): string {
  const names = [...known];
  if (names.length === 0 || name.length > LONGEST_NAME) return "";
  const nearest = closest(name, names);
  return distance(name, nearest) <= Math.max(2, name.length / 3) ? ` Did you mean "${nearest}"?` : "";
}
