import type { RuleCard } from "@boxman/engine";
import clsx from "clsx";
import type { ReactNode } from "react";
import { CardArt } from "#cards/card-art.tsx";
import { CardText } from "#cards/card-face.tsx";
import { GameIcon } from "#ui/game-icon.tsx";

interface RuleFaceProps {
  readonly rule: RuleCard;
  /** This names the kind of rule, such as "Boss", "Next boss" or "House rule". */
  readonly heading: string;
  /** A rule that is not in force now is drawn faintly. */
  readonly coming?: boolean;
}

export function RuleFace({ rule, heading, coming }: RuleFaceProps): ReactNode {
  return (
    <article
      className={clsx(
        "flex animate-rise items-center gap-2.5 rounded-control border p-2",
        coming ? "border-dashed bg-canvas" : "border-ruby bg-[#3d1113]",
      )}
    >
      <span
        className={clsx(
          "grid size-10 shrink-0 place-items-center rounded-full text-[26px]",
          coming ? "bg-raised text-muted" : "bg-ruby text-ivory",
        )}
      >
        <CardArt art={rule.art} className="size-full rounded-control">
          <GameIcon name={rule.icon ?? "imp-laugh"} />
        </CardArt>
      </span>
      <div className="min-w-0">
        <p className="caption">{heading}</p>
        <p className="font-display leading-tight">{rule.name}</p>
        <p className="text-xs leading-snug">
          <CardText text={rule.text} />
        </p>
      </div>
    </article>
  );
}
