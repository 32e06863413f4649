import type { Card, Move } from "@boxman/engine";
import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { CardFace } from "#cards/card-face.tsx";
import { Scroller } from "#ui/scroller.tsx";
import { money } from "../pieces/money.ts";
import { MoveButton } from "../play/move-button.tsx";
import { Ribbon } from "./ribbon.tsx";

/** On a low screen a card can be taller than the shop, so its price stays in view at the bottom edge. */
export const PRICE = "low:sticky low:-bottom-2";

export interface Offer {
  readonly card: Card;
  readonly price: number;
  /** This move buys the card. A spectator has none. */
  readonly move: Move | undefined;
  readonly fits?: boolean;
  /** A tip points to this offer. */
  readonly highlight?: boolean;
}

interface ShopShelfProps {
  /** These words name what the shelf always sells. Its title adds boosters and upgrades while it has any. */
  readonly sells: readonly string[];
  readonly offers: readonly Offer[];
}

export function ShopShelf({ sells, offers }: ShopShelfProps): ReactNode {
  const extras = ["booster", "upgrade"].filter((kind) => offers.some(({ card }) => card.kind === kind));
  const title = new Intl.ListFormat("en-GB").format([...sells, ...extras.map((kind) => `${kind}s`)]);
  return (
    <section
      aria-label={title}
      tabIndex={-1}
      className="well grid outline-none grid-rows-[auto_1fr] gap-3 p-3 low:gap-1.5 low:py-1.5"
    >
      <h3 className="caption">{title}</h3>
      {offers.length === 0 && <p className="px-8 py-6 text-center font-display text-muted text-xl">Sold out</p>}
      <ul className="flex flex-wrap justify-center gap-x-3 gap-y-5">
        {offers.map(({ card, price, move, fits, highlight }, order) => (
          <li
            key={card.id}
            className="deal relative grid grid-rows-[1fr_auto] gap-2.5"
            style={{ "--order": order } as CSSProperties}
          >
            <CardFace
              card={card}
              className="w-[var(--offer,clamp(9.5rem,11vw,12rem))] transition hover:-translate-y-1 hover:-rotate-1 low:w-34"
            />
            {fits && <Ribbon>Fits your build</Ribbon>}
            {move ? (
              <MoveButton
                move={move}
                variant="primary"
                className={clsx("px-1! low:h-8! low:text-sm!", PRICE, highlight && "highlight")}
              >
                <span>
                  {card.kind === "booster" ? "Open" : "Buy"} <span className="sr-only">{card.name}</span> for{" "}
                  {money(price, 1e6)}
                </span>
              </MoveButton>
            ) : (
              <p className={`bg-canvas text-center font-display text-brass ${PRICE}`}>{money(price)}</p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface ShopProps {
  readonly note?: ReactNode;
  /** These buttons, such as Reroll, go beside the title. */
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** Shows the shop in place of the felt, so that the player can still sell and reorder their loadout. */
export function Shop({ note, actions, children }: ShopProps): ReactNode {
  return (
    <section aria-label="Shop" className="plate flex size-full animate-rise flex-col overflow-hidden border-brass-deep">
      <div className="h-3 shrink-0 low:h-1.5 bg-[repeating-linear-gradient(90deg,var(--color-ruby)_0_28px,var(--color-ivory)_0_56px)] shadow-md" />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 px-3 py-2 low:py-1 wide:px-5 wide:py-3">
        <h2 className="sign text-2xl text-brass wide:text-4xl">Shop</h2>
        <p className="flex-1 text-muted text-sm max-lg:order-last max-lg:basis-full low:hidden">{note}</p>
        <div className="ml-auto flex gap-2">{actions}</div>
      </div>
      <Scroller className="flex flex-1 flex-wrap content-start gap-3 px-2 pb-3 *:grow wide:px-5">{children}</Scroller>
    </section>
  );
}
