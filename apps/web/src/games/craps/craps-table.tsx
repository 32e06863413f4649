import { areFair } from "@boxman/craps";
import { ListChecks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AddedMoves } from "#table/build/added-moves.tsx";
import { useRack } from "#table/pieces/cheque-rack.tsx";
import { Panel } from "#table/pieces/panel.tsx";
import { useWide } from "#table/pieces/use-wide.ts";
import { preferences } from "#table/play/preferences.ts";
import { TableLayout } from "#table/shell/table-layout.tsx";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useStore } from "#ui/store.ts";
import { advise } from "./bets/advice.ts";
import { BetSheet } from "./bets/bet-sheet.tsx";
import { Explainer } from "./bets/explainer.tsx";
import { Positions } from "./bets/positions.tsx";
import { Controls, Following } from "./controls.tsx";
import { CrapsBuild } from "./craps-build.tsx";
import { DiceButton, DiceNow } from "./dice/faces.tsx";
import { TableTop } from "./felt/table-top.tsx";
import { LastRoll, RollHistory } from "./roll/last-roll.tsx";
import { RollScene } from "./roll/roll-scene.tsx";
import { CrapsEnd } from "./run/craps-end.tsx";
import { CrapsShop } from "./run/craps-shop.tsx";
import { Status } from "./run/status.tsx";
import { AwayNotice } from "./seats/away-notice.tsx";
import { Bettors, Waiting } from "./seats/bettors.tsx";
import { useWaitForMe } from "./seats/use-wait-for-me.ts";
import { useCraps } from "./use-craps.ts";

const FREE_PLAY_CHEQUE = 10;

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
          <Positions />
          <LastRoll className="mt-3" />
        </Dialog>
      )}
    </div>
  );
}

export function CrapsTable(): ReactNode {
  const table = useCraps();
  const { view, bettor, room } = table;
  const { run, limits } = view;
  const wide = useWide();
  const rack = useRack(
    Math.min(limits.max ?? Number.POSITIVE_INFINITY, (bettor?.wealth ?? 0) / 2),
    run && limits.max ? limits.max : FREE_PLAY_CHEQUE,
  );
  const [explained, setExplained] = useState("");
  /** The player has hidden the shop of this ante until the round ends. */
  const [hiddenShopAnte, setHiddenShopAnte] = useState(0);
  const { coach } = useStore(preferences);
  useWaitForMe();

  const playing = bettor !== undefined && bettor.id === view.you && !room.closed;
  const shop = run && !run.ended ? run.shop : null;
  const shopping = shop ? view.phase === "ended" || (playing && hiddenShopAnte !== run?.ante) : undefined;
  const advice = coach && !shopping ? advise(table) : undefined;
  const severalBettors = view.seats.filter(({ role }) => role === "bettor").length > 1;
  const sheet = table.bet(explained);
  const ended = run?.ended;

  let centre = (
    <TableTop
      cheque={rack.chosen}
      highlight={advice?.highlight}
      onExplain={setExplained}
      aside={!wide && <BetsButton />}
    />
  );
  if (run && shop && shopping) centre = <CrapsShop run={run} shop={shop} />;
  if (run && ended) centre = <CrapsEnd run={run} ended={ended} />;
  return (
    <TableLayout
      status={
        <>
          <Status />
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
            {!shopping && playing && !bettor.away && <Explainer tip={advice?.text} />}
            <AddedMoves />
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
