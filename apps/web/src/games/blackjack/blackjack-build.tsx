import type { SeatView } from "@boxman/engine";
import { type ReactNode, useState } from "react";
import { CardBrowser } from "#table/build/card-browser.tsx";
import { BuildRow, Holdings, Loadout } from "#table/build/loadout.tsx";
import { useEquippable } from "#table/build/use-equippable.ts";

const KINDS = {
  permanent: { title: "Equip a permanent", about: "Permanents work on every hand, from left to right." },
  consumable: { title: "Equip an item", about: "An item is used once: press it in your row." },
};

export function BlackjackBuild({ seat }: { readonly seat: SeatView }): ReactNode {
  const [browsing, setBrowsing] = useState<keyof typeof KINDS | null>(null);
  const equippable = useEquippable("EQUIP_PRODUCT");
  const adder = (kind: keyof typeof KINDS): (() => void) | undefined =>
    equippable.some(({ card }) => card.kind === kind) ? () => setBrowsing(kind) : undefined;
  return (
    <BuildRow>
      <Loadout seat={seat} title="Permanents" onAdd={adder("permanent")} />
      <Holdings seat={seat} onAdd={adder("consumable")} />
      {browsing && (
        <CardBrowser
          title={KINDS[browsing].title}
          description={`${KINDS[browsing].about} In free play they cost nothing.`}
          verb="Equip"
          entries={equippable.filter(({ card }) => card.kind === browsing)}
          onClose={() => setBrowsing(null)}
        />
      )}
    </BuildRow>
  );
}
