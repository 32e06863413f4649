import { Store as Storefront } from "lucide-react";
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
  /** The shop is shown before this round. A run opens on the shop, but after a hand the cards stay in view. */
  const [shopRound, setShopRound] = useState(1);
  const stocked = view.offers.length + view.bank.length > 0;
  const hasShop = phase === "betting" && (stocked || (run?.ended === null && !seat?.choosing));
  const shopping = hasShop && shopRound === round && !beat?.scene;
  const toggleShop = (): void => setShopRound(shopping ? 0 : round);
  useShortcuts({ o: toggleShop });

  const cashOut = findMove(moves, "CASH_OUT");
  const shopButton = hasShop && (
    <Button
      size="lg"
      variant={shopping ? "secondary" : "primary"}
      className="px-3! text-lg! wide:w-36"
      onClick={toggleShop}
    >
      {shopping ? (
        "Table"
      ) : (
        <>
          <Storefront /> Shop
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
            {playing && !choice && <Tip>{advise(view, shopping)}</Tip>}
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
