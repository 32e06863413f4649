import type { SeatView } from "@boxman/engine";
import type { ReactNode } from "react";
import { BuildRow, Holdings, Loadout } from "#table/build/loadout.tsx";
import { useEquipping } from "#table/build/use-equipping.tsx";

export function BlackjackBuild({ seat }: { readonly seat: SeatView }): ReactNode {
  const { adder, browser } = useEquipping("EQUIP_PRODUCT", {
    permanents: {
      title: "Equip a permanent",
      about: "Permanents work on every hand, from left to right.",
      includes: ({ card }) => card.kind === "permanent",
    },
    items: {
      title: "Equip an item",
      about: "An item is used once: press it in your row.",
      includes: ({ card }) => card.kind === "consumable",
    },
  });
  return (
    <BuildRow>
      <Loadout seat={seat} title="Permanents" onAdd={adder("permanents")} />
      <Holdings seat={seat} onAdd={adder("items")} />
      {browser}
    </BuildRow>
  );
}
