import Link from "next/link";
import type { ReactNode } from "react";
import { GameIcon } from "./game-icon.tsx";

/** `wordClassName` can hide the word where there is room only for the hat. */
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
