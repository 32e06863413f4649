import type { ReactNode } from "react";
import { wordsOf } from "#games/words.ts";
import { GameIcon } from "#ui/game-icon.tsx";

interface TableRowProps {
  readonly game: string;
  readonly title: ReactNode;
  readonly detail: ReactNode;
  readonly children: ReactNode;
}

export function TableRow({ game, title, detail, children }: TableRowProps): ReactNode {
  return (
    <li className="well flex animate-fade items-center gap-3 px-3 py-2">
      <GameIcon name={wordsOf(game).icon} className="text-3xl text-brass" />
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere font-medium">{title}</p>
        <p className="text-muted text-xs">{detail}</p>
      </div>
      {children}
    </li>
  );
}
