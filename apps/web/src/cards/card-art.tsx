import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { GameIcon } from "#ui/game-icon.tsx";

interface CardArtProps {
  /** This is the address of the picture, if the card has one. */
  readonly art: string | null | undefined;
  readonly className: string;
  /** This is shown if there is no picture, or if it does not load, as when its pack has been taken down. */
  readonly children: ReactNode;
}

/**
 * Shows a card's whole picture, and fills the rest of the box with a blurred copy. The picture is only ever drawn by an
 * `img`, in which a browser runs no script.
 */
export function CardArt({ art, className, children }: CardArtProps): ReactNode {
  const [failed, setFailed] = useState<string>();
  if (!art || art === failed) return children;
  const picture = (fit: string): ReactNode => (
    // biome-ignore lint/performance/noImgElement: Next's Image would pass a modder's file through the server's decoder
    <img
      src={art}
      alt=""
      draggable={false}
      loading="lazy"
      onError={() => setFailed(art)}
      className={clsx("absolute inset-0 size-full", fit)}
    />
  );
  return (
    <span className={clsx("relative inline-block shrink-0 overflow-hidden", className)}>
      {picture("scale-125 object-cover opacity-80 blur-md")}
      {picture("object-contain")}
    </span>
  );
}

interface CardIconProps {
  readonly card: { readonly icon?: string | null; readonly art?: string | null } | null | undefined;
  /** This icon stands for a card that has neither art nor an icon. */
  readonly otherwise: string;
  readonly className?: string;
}

/** Shows the art or else the icon of any kind of card, one em square. */
export function CardIcon({ card, otherwise, className }: CardIconProps): ReactNode {
  return (
    <CardArt art={card?.art} className={clsx("size-[1em] rounded-[0.2em]", className)}>
      <GameIcon name={card?.icon ?? otherwise} className={className} />
    </CardArt>
  );
}
