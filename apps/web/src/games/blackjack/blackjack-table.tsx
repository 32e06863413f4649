import { Landmark, Store as Storefront } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Tip } from "#table/pieces/tip.tsx";
import { useWide } from "#table/pieces/use-wide.ts";
import { MoveButton } from "#table/play/move-button.tsx";
import { findMove } from "#table/play/moves.ts";
import { useShortcuts } from "#table/play/shortcuts.ts";
import { TableLayout } from "#table/shell/table-layout.tsx";
import { Button } from "#ui/button.tsx";
import { advise } from "./advice.ts";
import { Betting, useBet } from "./betting.tsx";
import { BlackjackBuild } from "./blackjack-build.tsx";
import { Felt } from "./felt/felt.tsx";
import { AddedPlays, Plays } from "./plays.tsx";
import { BlackjackEnd } from "./run/blackjack-end.tsx";
import { BlackjackShop, ShopPreview } from "./run/blackjack-shop.tsx";
import { Status } from "./run/status.tsx";
import { useBlackjack } from "./use-blackjack.ts";

export function BlackjackTable(): ReactNode {
  const { view, moves, seat, playing, beat, choice } = useBlackjack();
  const { phase, round, run } = view;
  const wide = useWide();
  const bet = useBet();
  /** This says in which round the player last opened or left the shop. */
  const [visit, setVisit] = useState({ round: 0, shopping: false });
  const stocked = view.offers.length + view.bank.length > 0;
  const hasShop = phase === "betting" && (stocked || (view.shop.open && !run?.ended && !seat?.choosing));
  // A run opens on the shop, and so does a stage with a shop of its own. After any other hand the cards stay in view.
  const opensOnShop = round === 1 || (view.shop.stocked === "stage" && view.shop.open);
  const shopping = hasShop && (visit.round === round ? visit.shopping : opensOnShop) && !beat?.scene;
  const toggleShop = (): void => setVisit({ round, shopping: !shopping });
  const onlyBank = run !== null && !view.shop.open;
  useShortcuts({ o: toggleShop });

  const cashOut = findMove(moves, "CASH_OUT");
  const shopButton = hasShop && (
    <Button
      size="lg"
      variant={shopping || onlyBank ? "secondary" : "primary"}
      className="px-3! text-lg! wide:w-36"
      onClick={toggleShop}
    >
      {shopping ? (
        "Table"
      ) : (
        <>
          {onlyBank ? <Landmark /> : <Storefront />} {onlyBank ? "Bank" : "Shop"}
        </>
      )}
    </Button>
  );
  let controls: ReactNode = <div className="flex justify-end">{shopButton}</div>;
  if (playing) controls = phase === "betting" ? <Betting bet={bet}>{shopButton}</Betting> : <Plays phase={phase} />;

  let centre = <Felt bet={bet.amount}>{wide && hasShop && <ShopPreview onOpen={toggleShop} />}</Felt>;
  if (shopping) centre = <BlackjackShop />;
  if (run?.ended) centre = <BlackjackEnd run={run} ended={run.ended} />;
  return (
    <TableLayout
      status={<Status />}
      build={seat && <BlackjackBuild seat={seat} />}
      controls={
        !run?.ended && (
          <div className="grid grid-cols-1 gap-1.5 wide:gap-3">
            {playing && !choice && <Tip>{advise(view, shopping, bet.amount)}</Tip>}
            {cashOut?.enabled && (
              <MoveButton move={cashOut} variant="primary" className="highlight wide:justify-self-end" />
            )}
            <AddedPlays />
            {controls}
          </div>
        )
      }
    >
      {centre}
    </TableLayout>
  );
}
