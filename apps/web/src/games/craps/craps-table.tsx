import { areFair } from "@boxman/craps";
import { ListChecks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AddedMoves } from "#table/build/added-moves.tsx";
import { useRack } from "#table/pieces/cheque-rack.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { Tip } from "#table/pieces/tip.tsx";
import { useWide } from "#table/pieces/use-wide.ts";
import { preferences } from "#table/play/preferences.ts";
import { TableLayout } from "#table/shell/table-layout.tsx";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useStore } from "#ui/store.ts";
import { BetSheet } from "./bets/bet-sheet.tsx";
import { clearingWins } from "./bets/bulk-bets.ts";
import { rackFor } from "./bets/cheques.ts";
import { Explainer } from "./bets/explainer.tsx";
import { KeptStrip } from "./bets/kept-strip.tsx";
import { Positions } from "./bets/positions.tsx";
import { Controls, Following } from "./controls.tsx";
import { CrapsBuild } from "./craps-build.tsx";
import { DiceButton, DiceNow } from "./dice/faces.tsx";
import { TableTop } from "./felt/table-top.tsx";
import { LastRoll, RollHistory } from "./roll/last-roll.tsx";
import { RollScene } from "./roll/roll-scene.tsx";
import { CrapsEnd } from "./run/craps-end.tsx";
import { CrapsShop } from "./run/craps-shop.tsx";
import { Limits } from "./run/limits.tsx";
import { Status } from "./run/status.tsx";
import { AwayNotice } from "./seats/away-notice.tsx";
import { Bettors, Waiting } from "./seats/bettors.tsx";
import { useWaitForMe } from "./seats/use-wait-for-me.ts";
import { advise, tipsLast } from "./tips/advice.ts";
import { useCraps } from "./use-craps.ts";

/** Opens the side panels in a dialog, because a narrow screen has no room for them. */
function BetsButton(): ReactNode {
  const { view, bettor } = useCraps();
  const [open, setOpen] = useState(false);
  return (
    <div className="flex min-h-0 min-w-0 flex-1 items-center gap-2 low:flex-col-reverse low:items-stretch">
      <RollHistory className="h-6 flex-1 low:content-start low:justify-center" />
      {!areFair(view.faces) && <DiceButton variant="primary" />}
      <Button size="sm" onClick={() => setOpen(true)}>
        <ListChecks className="low:hidden" /> Bets {bettor?.positions.length || ""}
      </Button>
      {open && (
        <Dialog title="Bets and results" onClose={() => setOpen(false)}>
          <Limits className="text-sm" />
          <Positions className="mt-3" />
          <LastRoll className="mt-3" />
        </Dialog>
      )}
    </div>
  );
}

export function CrapsTable(): ReactNode {
  const table = useCraps();
  const { view, bettor, room } = table;
  const { run } = view;
  const wide = useWide();
  const [explained, setExplained] = useState("");
  /** The player has hidden the shop of this ante until the round ends. */
  const [hiddenShopAnte, setHiddenShopAnte] = useState(0);
  const { coach } = useStore(preferences);
  useWaitForMe();

  const playing = bettor !== undefined && bettor.id === view.you && !room.closed;
  const shop = run && !run.ended ? run.shop : null;
  const shopping = shop ? view.phase === "ended" || (playing && hiddenShopAnte !== run?.ante) : undefined;
  // However long they have played, a player is told when the target is there for the taking.
  const advising = playing && coach && (tipsLast(view) || (!shopping && clearingWins(table, bettor)));
  const advice = advising ? advise({ ...table, bettor }, shopping === true) : undefined;
  const offer = rackFor(view, bettor);
  const rack = useRack({ ...offer, usual: advice?.cheque ?? offer.usual });
  const severalBettors = view.seats.filter(({ role }) => role === "bettor").length > 1;
  const sheet = table.bet(explained);
  const ended = run?.ended;

  let centre = (
    <TableTop
      cheque={rack.chosen}
      highlight={advice?.highlight}
      onExplain={setExplained}
      aside={wide ? <Limits className="flex-1 justify-end text-sm" /> : <BetsButton />}
    />
  );
  if (run && shop && shopping) centre = <CrapsShop run={run} shop={shop} highlight={advice?.highlight} />;
  if (run && ended) centre = <CrapsEnd run={run} ended={ended} />;
  return (
    <TableLayout
      status={
        <>
          <Status />
          {!wide && !ended && (
            <Limits className="brief justify-between gap-x-1! px-1 text-xs [@media(height<46rem)]:hidden" />
          )}
          {wide && !areFair(view.faces) && (
            <Panel title="Dice, and ways in 36" className="gap-1! py-2! [@media(height<52rem)]:hidden">
              <DiceNow compact />
            </Panel>
          )}
          {wide && severalBettors && <Bettors />}
          {wide && <Positions className="min-h-20 shrink-5 grow" />}
          {wide && <LastRoll className="min-h-36" />}
        </>
      }
      build={<CrapsBuild />}
      controls={
        !ended && (
          <div className="grid grid-cols-1 gap-1.5 low:gap-1 wide:gap-3">
            {playing && bettor.away && <AwayNotice seat={bettor} />}
            <AddedMoves />
            {playing && !shopping && (
              <div className="grid grid-cols-1 gap-1.5 low:gap-1 wide:h-16 wide:grid-cols-[minmax(0,1fr)_23rem] wide:gap-3">
                {!bettor.away && <Explainer tip={advice?.text} />}
                <KeptStrip highlight={advice?.highlight} />
              </div>
            )}
            {shopping && <Tip>{advice?.text}</Tip>}
            {playing ? (
              <Controls
                rack={rack}
                highlight={advice?.highlight}
                shopping={shopping}
                onShopping={(open) => setHiddenShopAnte(open ? 0 : (run?.ante ?? 0))}
              />
            ) : (
              <Following />
            )}
            {!wide && severalBettors && <Waiting />}
          </div>
        )
      }
    >
      {centre}
      <RollScene />
      {sheet && <BetSheet bet={sheet} onClose={() => setExplained("")} />}
    </TableLayout>
  );
}
