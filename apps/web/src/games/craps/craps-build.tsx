import { type ReactNode, useState } from "react";
import { type BrowserEntry, CardBrowser } from "#table/build/card-browser.tsx";
import { BuildRow, Holdings, Loadout } from "#table/build/loadout.tsx";
import { movesOf } from "#table/play/moves.ts";
import { useCraps } from "./use-craps.ts";

export const SIDES = {
  bettor: "Bettor chips change what your bets pay.",
  shooter: "Shooter chips bend the dice while you are the one throwing them.",
};

/** Shooter chips and then bettor chips, which is the order in which a roll meets them. */
export function CrapsBuild(): ReactNode {
  const { view, moves, bettor, cardOf } = useCraps();
  const [browsing, setBrowsing] = useState<keyof typeof SIDES | null>(null);
  const shooter = view.seats.find(({ id }) => id === view.shooter);
  const equippable = (seatId: string | undefined): BrowserEntry[] =>
    movesOf(moves, "EQUIP_CHIP").flatMap((move) => {
      const card = cardOf(String(move.action.productId));
      return card && move.action.player === seatId ? { card, move } : [];
    });
  const entries = { bettor: equippable(bettor?.id), shooter: equippable(shooter?.id) };
  const adder = (side: keyof typeof SIDES): (() => void) | undefined =>
    entries[side].length > 0 ? () => setBrowsing(side) : undefined;
  return (
    <BuildRow>
      {shooter && <Loadout seat={shooter} title="Shooter" onAdd={adder("shooter")} />}
      {bettor && <Loadout seat={bettor} title="Chips" onAdd={adder("bettor")} />}
      {bettor && (view.run || bettor.items.length > 0) && <Holdings seat={bettor} />}
      {browsing && (
        <CardBrowser
          title={`Equip a ${browsing} chip`}
          description={`${SIDES[browsing]} In free play they cost nothing.`}
          verb="Equip"
          entries={entries[browsing]}
          onClose={() => setBrowsing(null)}
        />
      )}
    </BuildRow>
  );
}
