import type { BlackjackView } from "@boxman/blackjack";
import type { Card, Move } from "@boxman/engine";
import { RefreshCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CardFace } from "#cards/card-face.tsx";
import { Dares, PRICE, Shop, ShopShelf } from "#table/build/shop.tsx";
import { AmountField, AmountSlider } from "#table/pieces/amount-field.tsx";
import { money } from "#table/pieces/money.ts";
import { MoveButton, usePlay } from "#table/play/move-button.tsx";
import { findMove, fitAmount } from "#table/play/moves.ts";
import { Upcoming } from "../felt/felt.tsx";
import { useBlackjack } from "../use-blackjack.ts";

function BankOffer({ card, move }: { readonly card: Card; readonly move: Move | undefined }): ReactNode {
  const [wanted, setWanted] = useState(0);
  const range = move?.range;
  const amount = range ? fitAmount(range, wanted) : Number(move?.action.amount);
  const play = usePlay();
  const sizing = { range, amount, onChange: setWanted };
  return (
    <li className="deal grid w-(--offer) grid-rows-[1fr_auto] gap-1.5">
      <CardFace card={card} className="w-full" />
      {move && (
        <div className={`grid gap-1.5 bg-canvas ${PRICE}`}>
          <div className="flex items-center gap-1.5">
            <AmountSlider label={`Amount for ${card.name}`} {...sizing} />
            <AmountField
              label={`Exact amount for ${card.name}`}
              {...sizing}
              onEnter={() => play(move, { amount })}
              className="h-8! w-20"
            />
          </div>
          <MoveButton move={move} amount={amount} variant="primary" className="px-1!">
            {card.side === "loan" ? "Borrow" : "Invest"} {money(amount, 1e6)}{" "}
            <span className="sr-only">with {card.name}</span>
          </MoveButton>
        </div>
      )}
    </li>
  );
}

/** Says when the shop opens and closes. */
function noteOn({ shop, run }: BlackjackView): string {
  if (shop.stocked === "round") return "New stock comes after every hand. Deal when you are ready.";
  if (!shop.open) return "The shelves are closed until the next stage. The bank stays open.";
  return `This is the stage's only shop, and it closes when you deal.${run?.checkpoint ? " What you spend, you must win back." : ""}`;
}

export function BlackjackShop(): ReactNode {
  const { view, moves } = useBlackjack();
  const reroll = findMove(moves, "REROLL_SHOP");
  const isOpen = view.shop.open || !view.run;
  const offers = view.offers.map((offer) => ({
    ...offer,
    move: findMove(moves, "BUY_ITEM", { productId: offer.card.id }),
  }));
  return (
    <Shop
      cards={[...view.offers.map(({ card }) => card), ...view.bank]}
      note={noteOn(view)}
      actions={
        isOpen && (
          <MoveButton move={reroll}>
            <RefreshCw /> {reroll?.label}
          </MoveButton>
        )
      }
    >
      {view.shoe.upcoming.length > 0 && (
        <div className="flex w-full justify-center pt-1">
          <Upcoming shoe={view.shoe} />
        </div>
      )}
      {isOpen && <ShopShelf sells={["Permanents", "items"]} offers={offers} />}
      {view.bank.length > 0 && (
        <section aria-label="Bank" className="well grid content-start gap-4 p-3">
          <h3 className="caption">Bank</h3>
          <ul className="flex flex-wrap justify-center gap-x-3 gap-y-5">
            {view.bank.map((card) => (
              <BankOffer key={card.id} card={card} move={findMove(moves, "OPEN_POSITION", { productId: card.id })} />
            ))}
          </ul>
        </section>
      )}
      <Dares offers={offers} />
    </Shop>
  );
}

/** Shows a small preview of the shop's stock on the felt. Pressing it opens the shop. */
export function ShopPreview({ onOpen }: { readonly onOpen: () => void }): ReactNode {
  const { offers, hands, shop } = useBlackjack().view;
  if (offers.length === 0 || hands.length > 2) return null;
  return (
    <button
      type="button"
      className="plate grid animate-rise gap-1.5 border-brass-deep p-2.5 transition hover:-translate-y-1"
      onClick={onOpen}
    >
      <span className="caption">{shop.stocked === "stage" ? "On sale until you deal" : "New in stock"}</span>
      <span className="flex gap-1.5">
        {offers.map(({ card, price }) => (
          <span key={card.id} className="grid gap-0.5 font-display text-brass text-sm">
            <CardFace card={card} size="tile" className={offers.length > 4 ? "w-13" : "w-16"} />
            {price > 0 ? money(price, 1e5) : "Free"}
          </span>
        ))}
      </span>
    </button>
  );
}
