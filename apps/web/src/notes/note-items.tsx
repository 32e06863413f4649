import type { ReactNode } from "react";
import type { Outputs } from "#api/client.ts";
import { wordsOf } from "#games/words.ts";
import { capitalised } from "#table/shell/table-title.ts";
import { Badge } from "#ui/badge.tsx";

export type Notes = Outputs["history"]["notes"]["releases"][number];

const TONES = { new: "good", changed: "info", removed: "bad" } as const;

function kindOf({ game, what }: Notes["items"][number]): string {
  if (game === null) return "Difficulty";
  if (what === "product" || what === "settings") return capitalised(game);
  return `${capitalised(game)} ${what === "rule" ? wordsOf(game).rule : what}`;
}

/** Lists what a release changed. The console shows designers the same list that players get. */
export function NoteItems({ items, more }: Pick<Notes, "items" | "more">): ReactNode {
  if (items.length === 0) return null;
  return (
    <ul aria-label="What changed" className="grid gap-3">
      {items.map((item) => (
        <li key={JSON.stringify(item)} className="wrap-anywhere grid grid-cols-[4.5rem_1fr] items-baseline gap-x-2">
          <Badge tone={TONES[item.change]} className="justify-self-start">
            {capitalised(item.change)}
          </Badge>
          <div className="grid gap-0.5">
            <p>
              <span className="font-semibold">{item.name}</span>{" "}
              <span className="ml-1 text-muted text-xs">{kindOf(item)}</span>
            </p>
            {item.text && <p>{item.text}</p>}
            {item.details.map((line) => (
              <p key={line} className="text-muted">
                {line}
              </p>
            ))}
          </div>
        </li>
      ))}
      {more > 0 && <li className="text-muted">And {more.toLocaleString("en")} more.</li>}
    </ul>
  );
}
