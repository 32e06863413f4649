import Link from "next/link";
import type { ReactNode } from "react";
import { GameIcon } from "./game-icon.tsx";

/** Shows the logo as a link to the front page. `wordClassName` can hide the word where only the icon fits. */
export function Wordmark({ wordClassName }: { readonly wordClassName?: string }): ReactNode {
  return (
    <Link
      href="/"
      prefetch={false}
      className="flex shrink-0 items-center gap-1.5 rounded-control font-display text-accent text-lg wide:text-xl"
    >
      <GameIcon name="top-hat" className="-rotate-12 text-[1.2em]" />
      <span className={wordClassName}>Boxman</span>
    </Link>
  );
}
