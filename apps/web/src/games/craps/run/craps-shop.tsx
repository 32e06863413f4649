import type { OfferView, RunView } from "@boxman/craps";
import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { type Offer, Shop, ShopShelf } from "#table/build/shop.tsx";
import { money } from "#table/pieces/money.ts";
import { useWide } from "#table/pieces/use-wide.ts";
import { MoveButton } from "#table/play/move-button.tsx";
import { findMove } from "#table/play/moves.ts";
import { useCraps } from "../use-craps.ts";
import { LevelShelf } from "./levels.tsx";
import { lastReward } from "./reward.ts";
import { Bosses } from "./status.tsx";

interface CrapsShopProps {
  readonly run: RunView;
  readonly shop: NonNullable<RunView["shop"]>;
  /** Names the product that the tip points to. */
  readonly highlight: string | undefined;
}

export function CrapsShop({ run, shop, highlight }: CrapsShopProps): ReactNode {
  const { view, moves, recent, bettor } = useCraps();
  // A wide screen already shows the bosses beside the shop.
  const wide = useWide();
  const reward = lastReward(recent, bettor?.id);
  const paid = reward ? `Ante ${run.ante - 1} paid a reward of ${money(reward)}. ` : "";
  const limit = view.limits.max === null ? "" : `, with bets of up to ${money(view.limits.max)}`;
  const shelf = (offers: readonly OfferView[], type: string): Offer[] =>
    offers.map(({ card, price, fitsBuild }) => ({
      card,
      price,
      fits: fitsBuild,
      highlight: card.id === highlight,
      move: findMove(moves, type, { productId: card.id }),
    }));
  return (
    <Shop
      note={`${paid}The next target is ${money(run.target)}${limit}. Chips act from left to right.`}
      actions={
        <MoveButton move={findMove(moves, "REROLL_SHOP")}>
          <RefreshCw /> Reroll for {money(shop.rerollCost, 1e6)}
        </MoveButton>
      }
    >
      {!wide && (run.boss || run.nextBoss) && (
        <div className="grid basis-full gap-1.5 low:hidden">
          <Bosses run={run} />
        </div>
      )}
      <ShopShelf sells={["Chips"]} offers={shelf(shop.offers, "BUY_CHIP")} />
      <ShopShelf sells={["Items"]} offers={shelf(shop.items, "BUY_ITEM")} />
      <LevelShelf />
    </Shop>
  );
}
