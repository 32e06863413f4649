import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "#api/client.ts";
import { money } from "#table/pieces/money.ts";

export type Feat = Outputs["collection"]["get"]["feats"][number];

/** Says what a feat asks for, and how far the player has got. */
export function FeatProgress({ feat: { name, text, goal, reached } }: { readonly feat: Feat }): ReactNode {
  return (
    <span className="wrap-anywhere grid gap-1 text-left text-[13px] leading-snug">
      <span>
        <b className="text-brass">{name}.</b> {text}
      </span>
      {reached === goal ? (
        <span className="flex items-center gap-1 text-good">
          <Check aria-hidden className="size-3.5" /> Done
        </span>
      ) : (
        goal > 1 && (
          <span className="flex items-center gap-2 whitespace-nowrap text-muted text-xs">
            <span aria-hidden className="h-1.5 flex-1 overflow-hidden rounded-full bg-hover">
              <span className="block h-full bg-brass" style={{ width: `${(100 * reached) / goal}%` }} />
            </span>
            {money(reached, 1e4)} of {money(goal, 1e4)}
          </span>
        )
      )}
    </span>
  );
}
