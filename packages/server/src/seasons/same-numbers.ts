import { type Game, profileKeys, rowsOf } from "@boxman/engine";
import type { Release } from "../releases/release.ts";

/** Says whether every profile that two releases share has the same numbers in both. A key that one lacks has its default. */
export function haveSameNumbers(games: readonly Game[], one: Release, other: Release): boolean {
  const keys = [one, other].flatMap(({ catalog }) => [...profileKeys(games, rowsOf(catalog))]);
  return Object.entries(one.profiles).every(([name, own]) => {
    const theirs = other.profiles[name];
    return !theirs || keys.every(([key, { knob }]) => (own[key] ?? knob.default) === (theirs[key] ?? knob.default));
  });
}
