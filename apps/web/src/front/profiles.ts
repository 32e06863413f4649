const ABOUT = new Map([
  ["easy", "A gentler run, to learn on."],
  ["standard", "The usual run. Win it to open the stakes."],
  ["hard", "A run with more against you."],
  ["endless", "The run goes on until you lose."],
  ["original", "The game as it was first released."],
]);
const SHIPPED = [...ABOUT.keys()];

/** Says what a shipped profile is for. A designer's own has no such words. */
export function aboutProfile(profile: string): string | undefined {
  return ABOUT.get(profile);
}

/** Sorts the shipped profiles from easiest to hardest, followed by any that a designer has added. */
export function byDifficulty(profiles: readonly string[]): string[] {
  return [...SHIPPED.filter((name) => profiles.includes(name)), ...profiles.filter((name) => !SHIPPED.includes(name))];
}

export function usualProfile(profiles: readonly string[]): string {
  return profiles.includes("standard") ? "standard" : (profiles[0] ?? "");
}
