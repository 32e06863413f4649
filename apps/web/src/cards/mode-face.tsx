import type { ModeCard, ModeInfo } from "@boxman/engine";
import clsx from "clsx";
import type { ReactNode } from "react";
import { GameIcon } from "#ui/game-icon.tsx";
import { CardArt } from "./card-art.tsx";
import { CardText } from "./card-face.tsx";

interface ModeFaceProps {
  readonly mode: Pick<ModeCard, "name" | "text" | "icon" | "art"> & Partial<Pick<ModeInfo, "start">>;
  readonly className?: string;
  /** This goes under the text. */
  readonly note?: ReactNode;
  /** This goes at the end of the card, and is usually a button. */
  readonly children?: ReactNode;
}

/** Shows a mode's picture, name and text, and what a player starts with. It may be put inside a button. */
export function ModeFace({
  mode: { name, text, icon, art, start = [] },
  className,
  note,
  children,
}: ModeFaceProps): ReactNode {
  return (
    <span className={clsx("flex items-center gap-3 rounded-control border bg-canvas p-2 text-left", className)}>
      <span className="grid size-18 shrink-0 place-items-center overflow-hidden rounded-control bg-raised text-5xl text-accent">
        <CardArt art={art} className="size-full">
          <GameIcon name={icon ?? "flying-flag"} />
        </CardArt>
      </span>
      <span className="wrap-anywhere grid min-w-0 flex-1 gap-0.5">
        <span className="font-display text-lg leading-tight">{name}</span>
        <span className="text-[13px] leading-snug">
          <CardText text={text} />
        </span>
        {start.length > 0 && (
          <span className="text-muted text-xs">Starts with {start.map((each) => each.name).join(", ")}</span>
        )}
        {note}
      </span>
      {children}
    </span>
  );
}
