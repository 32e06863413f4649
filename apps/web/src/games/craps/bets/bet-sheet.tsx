import type { BetView } from "@boxman/craps";
import { type ReactNode, useState } from "react";
import { AmountField, AmountSlider } from "#table/pieces/amount-field.tsx";
import { money } from "#table/pieces/money.ts";
import { MoveButton, usePlay } from "#table/play/move-button.tsx";
import { findMove, fitAmount } from "#table/play/moves.ts";
import { Dialog } from "#ui/dialog.tsx";
import { useCraps } from "../use-craps.ts";
import { KEEP } from "./kept.ts";

/** Says what a bet pays, including the multiplier of its level. */
export function Pays({ bet }: { readonly bet: BetView }): ReactNode {
  const levels = useCraps().view.run?.betLevels;
  const level = bet.level && levels?.[bet.level];
  return `Pays ${bet.pays}${level ? `, times ${level} for its level` : ""}`;
}

/** Shows a dialog that explains one bet and offers every move on it. */
export function BetSheet({ bet, onClose }: { readonly bet: BetView; readonly onClose: () => void }): ReactNode {
  const { moves, bettor } = useCraps();
  const play = usePlay();
  const [wanted, setWanted] = useState(0);
  const { id: betId } = bet;
  const place = findMove(moves, "PLACE_BET", { betId });
  const position = bettor?.positions.find((each) => each.betId === betId);
  const amount = place?.range && fitAmount(place.range, wanted);
  return (
    <Dialog title={bet.name} description={<Pays bet={bet} />} size="sm" onClose={onClose}>
      <div className="grid gap-4">
        <p>{bet.about}</p>
        {place?.reason && <p className="text-bad text-sm">{place.reason}</p>}
        {position && (
          <p className="font-display text-brass text-lg">{`${money(position.stake)} is up, and ${position.working ? "working" : "off"}.`}</p>
        )}
        <div className="flex flex-wrap gap-2 empty:hidden *:grow">
          {position && (
            <MoveButton move={place} amount={position.stake} fields={KEEP}>
              Press
            </MoveButton>
          )}
          <MoveButton move={findMove(moves, "SET_WORKING", { betId })}>
            Call {position?.working ? "off" : "on"}
          </MoveButton>
          <MoveButton move={findMove(moves, "REMOVE_BET", { betId })} onPlayed={onClose}>
            Take down
          </MoveButton>
          <MoveButton move={findMove(moves, "STOP_KEEPING", { betId })} onPlayed={onClose}>
            Stop keeping it up
          </MoveButton>
        </div>
        {place?.range && amount && (
          <div className="flex items-center gap-2">
            <AmountSlider label="Amount" range={place.range} amount={amount} onChange={setWanted} />
            <AmountField
              label="Exact amount"
              range={place.range}
              amount={amount}
              onChange={setWanted}
              onEnter={async () => (await play(place, { amount, ...KEEP })) && onClose()}
              className="w-20"
            />
            <MoveButton
              move={place}
              amount={amount}
              fields={KEEP}
              variant="primary"
              className="min-w-28"
              onPlayed={onClose}
            >
              Bet {money(amount, 1e6)}
            </MoveButton>
          </div>
        )}
        <MoveButton move={findMove(moves, "LEVEL_BET", { betId: bet.level })} size="sm" />
      </div>
    </Dialog>
  );
}
