import type { RunEnding } from "@boxman/craps";

export const ENDINGS: Readonly<Record<RunEnding, { readonly title: string; readonly reason: string }>> = {
  won: { title: "You beat the house", reason: "Every ante is cleared." },
  bust: { title: "Bust", reason: "There is nothing left to bet." },
  out_of_shooters: { title: "Sevened out", reason: "The last seven-out came before the target." },
  abandoned: { title: "Walked away", reason: "Every bettor left the table." },
};
