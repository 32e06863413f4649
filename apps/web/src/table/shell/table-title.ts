export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1).replaceAll(/[-_]/g, " ");
}

/** Returns a title such as "Craps run · Standard · Casino rules". */
export function tableTitle({
  game,
  mode,
  modeName,
  profile,
  rules,
  day,
}: Readonly<Record<"game" | "mode" | "profile" | "rules", string>> & {
  readonly modeName?: string;
  readonly day?: string;
}): string {
  if (day) return `Daily ${game} · ${day}`;
  const played = mode === "free" ? "· Free play" : `run · ${modeName ?? capitalised(profile)}`;
  return `${capitalised(game)} ${played} · ${capitalised(rules)} rules`;
}
