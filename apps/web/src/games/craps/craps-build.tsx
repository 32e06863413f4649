import type { ReactNode } from "react";
import { BuildRow, Holdings, Loadout } from "#table/build/loadout.tsx";
import { useEquipping } from "#table/build/use-equipping.tsx";
import { useCraps } from "./use-craps.ts";

export const SIDES = {
  bettor: "Bettor chips change what your bets pay.",
  shooter: "Shooter chips bend the dice while you are the one throwing them.",
};

/** Shows the shooter's chips and then the bettor's, because a roll applies them in that order. */
export function CrapsBuild(): ReactNode {
  const { view, bettor } = useCraps();
  const shooter = view.seats.find(({ id }) => id === view.shooter);
  const { adder, browser } = useEquipping("EQUIP_CHIP", {
    bettor: {
      title: "Equip a bettor chip",
      about: SIDES.bettor,
      includes: ({ move }) => move.action.player === bettor?.id,
    },
    shooter: {
      title: "Equip a shooter chip",
      about: SIDES.shooter,
      includes: ({ move }) => move.action.player === shooter?.id,
    },
  });
  return (
    <BuildRow>
      {shooter && <Loadout seat={shooter} title="Shooter" onAdd={adder("shooter")} />}
      {bettor && <Loadout seat={bettor} title="Chips" onAdd={adder("bettor")} />}
      {bettor && (view.run || bettor.items.length > 0) && <Holdings seat={bettor} />}
      {browser}
    </BuildRow>
  );
}
