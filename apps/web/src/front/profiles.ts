const SHIPPED = ["easy", "standard", "hard", "endless", "original"];

/** Sorts the shipped profiles from easiest to hardest, followed by any that a designer has added. */
export function byDifficulty(profiles: readonly string[]): string[] {
  return [...SHIPPED.filter((name) => profiles.includes(name)), ...profiles.filter((name) => !SHIPPED.includes(name))];
}

export function usualProfile(profiles: readonly string[]): string {
  return profiles.includes("standard") ? "standard" : (profiles[0] ?? "");
}
