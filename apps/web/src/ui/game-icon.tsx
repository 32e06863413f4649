import clsx from "clsx";
import type { ReactNode } from "react";

/** Draws the game-icons.net icon with this name, one em square and in the colour of the text. */
export function GameIcon({ name, className }: { readonly name: string; readonly className?: string }): ReactNode {
  return (
    <span
      aria-hidden
      className={clsx("inline-block size-[1em] shrink-0 bg-current", className)}
      style={{ mask: `url("/icons/${encodeURIComponent(name)}") center / contain no-repeat` }}
    />
  );
}

/** Shows the credit that the icons' licence requires. */
export function IconCredit(): ReactNode {
  return (
    <>
      Icons by the artists of{" "}
      <a className="underline" href="https://game-icons.net" rel="noreferrer">
        game-icons.net
      </a>
      , under{" "}
      <a className="underline" href="https://creativecommons.org/licenses/by/3.0/" rel="noreferrer">
        CC BY 3.0
      </a>
      .
    </>
  );
}
