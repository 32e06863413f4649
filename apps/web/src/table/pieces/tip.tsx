import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "#ui/button.tsx";
import { GameIcon } from "#ui/game-icon.tsx";
import { useStore } from "#ui/store.ts";
import { prefer, preferences } from "../play/preferences.ts";

/** Shows a tip for a newcomer, unless they have turned tips off. */
export function Tip({ children }: { readonly children: ReactNode }): ReactNode {
  if (!useStore(preferences).coach || !children) return null;
  return (
    <aside
      aria-label="Tip"
      className="flex items-center gap-2 rounded-control bg-ivory py-1 pl-2 text-[#2a2418] text-xs leading-tight shadow-lg low:gap-0 low:text-[11px] wide:gap-3 wide:pl-3 wide:text-sm"
    >
      <GameIcon name="top-hat" className="text-xl text-ruby low:hidden! wide:text-2xl" />
      <p aria-live="polite" className="flex-1">
        {children}
      </p>
      <Button
        variant="ghost"
        size="sm"
        aria-label="Stop showing tips"
        className="text-inherit"
        onClick={() => prefer({ coach: false })}
      >
        <X />
      </Button>
    </aside>
  );
}
