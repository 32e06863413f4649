import { closest, distance } from "fastest-levenshtein";

const LONGEST_NAME = 200;

/** Returns ` Did you mean "x"?` with the nearest known name, or an empty string if none is near. */
export function didYouMean(name: string, known: Iterable<string>): string {
  const names = [...known];
  if (names.length === 0 || name.length > LONGEST_NAME) return "";
  const nearest = closest(name, names);
  const isNear = distance(name, nearest) <= Math.max(2, name.length / 3);
  // People also write a name out in words, such as "Pass line" for `pass`.
  const [word] = name.toLowerCase().split(" ");
  const meant = isNear ? nearest : names.find((each) => each === word);
  return meant === undefined ? "" : ` Did you mean "${meant}"?`;
}
