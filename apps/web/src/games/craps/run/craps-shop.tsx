import type { OfferView, RunView } from "@boxman/craps";
import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { Dares, type Offer, Shop, ShopShelf } from "#table/build/shop.tsx";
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
  /** Names the product or the button that the tip points to. */
  readonly highlight: string | undefined;
}

export function CrapsShop({ run, shop, highlight }: CrapsShopProps): ReactNode {
  const { view, moves, recent, bettor } = useCraps();
  // A wide screen already shows the bosses beside the shop.
  const wide = useWide();
  const reward = lastReward(recent, bettor?.id);
  const paid = reward ? `Ante ${run.ante - 1} paid a reward of ${money(reward)}. ` : "";
  const limit = view.limits.max === null ? "" : `, with bets of up to ${money(view.limits.max)}`;
  const closing = view.phase === "ended" ? "" : " The shop stays open until this round ends.";
  const shelf = (offers: readonly OfferView[], type: string): Offer[] =>
    offers.map(({ card, price, fitsBuild }) => ({
      card,
      price,
      fits: fitsBuild,
      highlight: card.id === highlight,
      move: findMove(moves, type, { productId: card.id }),
    }));
  const [chips, items] = [shelf(shop.offers, "BUY_CHIP"), shelf(shop.items, "BUY_ITEM")];
  return (
    <Shop
      cards={[...chips, ...items].map(({ card }) => card)}
      note={`${paid}The next target is ${money(run.target)}${limit}.${closing}`}
      actions={
        <MoveButton move={findMove(moves, "REROLL_SHOP")} variant={highlight === "reroll" ? "primary" : "secondary"}>
          <RefreshCw /> Reroll for {money(shop.rerollCost, 1e6)}
        </MoveButton>
      }
    >
      {!wide && (run.boss || run.nextBoss) && (
        <div className="grid basis-full gap-1.5 low:hidden">
          <Bosses run={run} />
        </div>
      )}
      <ShopShelf sells={["Chips"]} offers={chips} />
      <ShopShelf sells={["Items"]} offers={items} />
      <Dares offers={items} />
      <LevelShelf />
    </Shop>
  );
}
