import type { OfferView, RunView } from "@boxman/craps";
import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { type Offer, Shop, ShopShelf } from "#table/build/shop.tsx";
import { money } from "#table/pieces/money.ts";
import { MoveButton } from "#table/play/move-button.tsx";
import { findMove } from "#table/play/moves.ts";
import { useCraps } from "../use-craps.ts";
import { LevelShelf } from "./levels.tsx";
import { lastReward } from "./reward.ts";

export function CrapsShop({
  run,
  shop,
}: {
  readonly run: RunView;
  readonly shop: NonNullable<RunView["shop"]>;
}): ReactNode {
  const { moves, recent, bettor } = useCraps();
  const reward = lastReward(recent, bettor?.id);
  const paid = reward ? `Ante ${run.ante - 1} paid a reward of ${money(reward)}. ` : "";
  const shelf = (offers: readonly OfferView[], type: string): Offer[] =>
    offers.map(({ card, price, fitsBuild }) => ({
      card,
      price,
      fits: fitsBuild,
      move: findMove(moves, type, { productId: card.id }),
    }));
  return (
    <Shop
      note={`${paid}The next target is ${money(run.target)}. Chips act from left to right.`}
      actions={
        <MoveButton move={findMove(moves, "REROLL_SHOP")}>
          <RefreshCw /> Reroll for {money(shop.rerollCost, 1e6)}
        </MoveButton>
      }
    >
      <ShopShelf sells={["Chips"]} offers={shelf(shop.offers, "BUY_CHIP")} />
      <ShopShelf sells={["Items"]} offers={shelf(shop.items, "BUY_ITEM")} />
      <LevelShelf />
    </Shop>
  );
}
