import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";

/** Shows a recommendation over the top edge of a card. */
export function Ribbon({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <span className="absolute -top-3 left-1/2 flex -translate-x-1/2 items-center gap-1 whitespace-nowrap rounded-full bg-good px-2 py-0.5 font-semibold text-canvas text-xs shadow">
      <Sparkles className="size-3" /> {children}
    </span>
  );
}
