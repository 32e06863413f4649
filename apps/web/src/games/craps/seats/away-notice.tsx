import type { CrapsSeatView } from "@boxman/craps";
import type { ReactNode } from "react";
import { Button } from "#ui/button.tsx";
import { useCraps } from "../use-craps.ts";

/** Tells a player why they are marked away, and how to come back. */
export function AwayNotice({ seat: { missed, waitForMe } }: { readonly seat: CrapsSeatView }): ReactNode {
  const { send } = useCraps();
  const why = missed > 0 ? "the countdown ran out on you" : "you stepped away or closed the page";
  // Any action brings a player back, so the button sends one that changes nothing else.
  const comeBack = (): unknown => send({ type: "WAIT_FOR_ME", wait: waitForMe });
  return (
    <div className="flex items-center gap-2 rounded-control border border-brass bg-surface px-2 py-1 wide:min-h-14 wide:px-4">
      <p role="status" className="flex-1 text-xs leading-tight low:text-[11px] wide:text-sm">
        You are marked away because {why}. Your seat is kept, and any move brings you back.
      </p>
      <Button size="sm" variant="primary" onClick={comeBack}>
        I’m back
      </Button>
    </div>
  );
}
