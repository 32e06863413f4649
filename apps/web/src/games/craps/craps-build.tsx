import { type ReactNode, useState } from "react";
import { type BrowserEntry, CardBrowser } from "#table/build/card-browser.tsx";
import { BuildRow, Holdings, Loadout } from "#table/build/loadout.tsx";
import { useEquippable } from "#table/build/use-equippable.ts";
import { useCraps } from "./use-craps.ts";

export const SIDES = {
  bettor: "Bettor chips change what your bets pay.",
  shooter: "Shooter chips bend the dice while you are the one throwing them.",
};

/** Shooter chips and then bettor chips, which is the order in which a roll meets them. */
export function CrapsBuild(): ReactNode {
  const { view, bettor } = useCraps();
  const [browsing, setBrowsing] = useState<keyof typeof SIDES | null>(null);
  const shooter = view.seats.find(({ id }) => id === view.shooter);
  const equippable = useEquippable("EQUIP_CHIP");
  const bySeat = (id: string | undefined): BrowserEntry[] => equippable.filter(({ move }) => move.action.player === id);
  const entries = { bettor: bySeat(bettor?.id), shooter: bySeat(shooter?.id) };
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
