import { countOf } from "@boxman/engine";
import type { Outputs } from "#api/client.ts";
import { wordsOf } from "#games/words.ts";

type RowRecord = NonNullable<Outputs["collection"]["get"]["cards"][number]["record"]>;

/** Puts a record into words, as in "3 runs, 1 win, best ante 8, won stake 2". */
export function recordText(game: string, { runs, wins, stage, stake }: RowRecord): string {
  const parts = [countOf(runs, "run"), countOf(wins, "win"), `best ${wordsOf(game).stage} ${stage}`];
  return [...parts, ...(stake > 0 ? [`won stake ${stake}`] : [])].join(", ");
}
