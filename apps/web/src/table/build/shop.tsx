import type { Card, Move } from "@boxman/engine";
import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { CardIcon } from "#cards/card-art.tsx";
import { CardFace, CardText } from "#cards/card-face.tsx";
import { Scroller } from "#ui/scroller.tsx";
import { money } from "../pieces/money.ts";
import { MoveButton } from "../play/move-button.tsx";
import { useTable } from "../play/table-context.ts";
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

/** A dare is a trade of risk for a prize, and no card to keep, so it is listed apart from the shelves. */
function useIsDare(): (offer: Pick<Offer, "card">) => boolean {
  const { products } = useTable();
  return ({ card }) => products.get(card.id)?.def.synergyTags.includes("dare") === true;
}

function BuyButton({ offer, className }: { readonly offer: Offer; readonly className: string }): ReactNode {
  const { card, price, move, highlight } = offer;
  if (!move) return <p className={`bg-canvas text-center font-display text-brass ${className}`}>{money(price)}</p>;
  const verb = card.kind === "booster" ? "Open" : price > 0 ? "Buy" : "Take";
  return (
    <MoveButton move={move} variant="primary" className={clsx(className, highlight && "highlight")}>
      <span>
        {verb} <span className="sr-only">{card.name}</span> {price > 0 && `for ${money(price, 1e6)}`}
      </span>
    </MoveButton>
  );
}

interface ShopShelfProps {
  /** These words name what the shelf always sells. Its title adds boosters and upgrades while it has any. */
  readonly sells: readonly string[];
  readonly offers: readonly Offer[];
}

/** Shows offers as cards, except for the dares among them. */
export function ShopShelf({ sells, offers: all }: ShopShelfProps): ReactNode {
  const isDare = useIsDare();
  const offers = all.filter((offer) => !isDare(offer));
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
        {offers.map((offer, order) => (
          <li
            key={offer.card.id}
            className="deal relative grid grid-rows-[1fr_auto] gap-2.5"
            style={{ "--order": order } as CSSProperties}
          >
            <CardFace
              card={offer.card}
              className="w-(--offer) transition hover:-translate-y-1 hover:-rotate-1 low:w-34"
            />
            {offer.fits && <Ribbon>Fits your build</Ribbon>}
            <BuyButton offer={offer} className={`px-1! low:h-8! low:text-sm! ${PRICE}`} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A list of dares or levels goes under the shelves, where two share a row on a wide screen. */
export const SHOP_LIST = "well grid basis-[28rem] grid-cols-1 content-start gap-1.5 p-3 wide:py-2";

/** Lists the dares among some offers. */
export function Dares({ offers }: { readonly offers: readonly Offer[] }): ReactNode {
  const dares = offers.filter(useIsDare());
  if (dares.length === 0) return null;
  return (
    <section aria-label="Dares" tabIndex={-1} className={`${SHOP_LIST} outline-none`}>
      <h3 className="caption">Dares</h3>
      <ul className="grid grid-cols-1 gap-1.5">
        {dares.map((offer) => (
          <li key={offer.card.id} className="flex items-center gap-3 rounded-control bg-raised px-3 py-1.5">
            <CardIcon card={offer.card} otherwise="token" className="text-3xl text-brass" />
            <p className="wrap-anywhere min-w-0 flex-1 text-xs">
              <span className="mr-1.5 font-display text-sm">{offer.card.name}</span>
              <CardText text={offer.card.text} />
            </p>
            <BuyButton offer={offer} className="h-8! text-sm!" />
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
  /** On a wide screen the cards narrow, up to a point, so that all of these stand in one row. */
  readonly cards: readonly Card[];
  readonly children: ReactNode;
}

/** Shows the shop in place of the felt, so that the player can still sell and reorder their loadout. */
export function Shop({ note, actions, cards, children }: ShopProps): ReactNode {
  const isDare = useIsDare();
  return (
    <section
      aria-label="Shop"
      className="plate @container flex size-full animate-rise flex-col overflow-hidden border-brass-deep"
      style={{ "--cards": Math.max(1, cards.filter((card) => !isDare({ card })).length) } as CSSProperties}
    >
      <div className="h-3 shrink-0 low:h-1.5 bg-[repeating-linear-gradient(90deg,var(--color-ruby)_0_28px,var(--color-ivory)_0_56px)] shadow-md" />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 px-3 py-2 low:py-1 wide:px-5">
        <h2 className="sign text-2xl text-brass wide:text-4xl">Shop</h2>
        <p className="flex-1 text-muted text-sm max-lg:order-last max-lg:basis-full low:hidden">{note}</p>
        <div className="ml-auto flex gap-2">{actions}</div>
      </div>
      <Scroller className="flex flex-1 flex-wrap content-start gap-3 px-2 pb-3 [--offer:9.5rem] *:grow wide:gap-y-2 wide:px-5 wide:[--offer:clamp(8.375rem,(100cqw-6.5rem)/var(--cards)-0.75rem,max(9.5rem,10.5vw))]">
        {children}
      </Scroller>
    </section>
  );
}
