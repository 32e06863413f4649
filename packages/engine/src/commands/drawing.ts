import type { ProductFilter } from "../catalog/row-schemas.ts";
import { productsInPlay } from "../ownership/availability.ts";
import { possessions } from "../ownership/owned.ts";
import type { TunedProduct } from "../profile/content.ts";
import { isAlwaysOffered, matches } from "../shop/filters.ts";
import { drawOffers } from "../shop/offers.ts";
import { playerOf, seatsOf } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";
import type { Source } from "./rules.ts";

export interface Pool {
  readonly candidates: readonly TunedProduct[];
  /** Draws up to `count` different products, from the candidates that `suits` accepts. */
  draw(count: number, suits: (product: TunedProduct) => boolean): TunedProduct[];
}

/** A filter that gives neither ids nor a kind matches these kinds. */
const USUAL_KINDS = ["permanent", "consumable"];
const NO_TAGS: ReadonlySet<string> = new Set();

/**
 * Returns the products that a source's filter can give. A filter with ids gives exactly those, each equally likely. Any
 * other gives what the shop could draw, weighted by rarity, and leaves out the permanents that the player owns.
 */
export function drawFor(turn: Turn, { seatId, product: { def: by } }: Source, filter: ProductFilter): Pool {
  const rules = turn.game.authority.commands;
  const owned = new Set(
    seatsOf(turn.state, playerOf(turn.seat(seatId)))
      .flatMap(possessions)
      .map(({ id }) => id),
  );
  const isWanted = (product: TunedProduct): boolean => {
    const { id, kind } = product.def;
    const isOwnedOnce = kind === "upgrade" || (kind === "permanent" && !filter.ids);
    return (
      matches(filter, by, product) &&
      (filter.ids || filter.kind || USUAL_KINDS.includes(kind)) &&
      (filter.ids || !isAlwaysOffered(product.def)) &&
      !(isOwnedOnce && owned.has(id)) &&
      (rules.mayGive?.(by, product.def) ?? true)
    );
  };
  const candidates = filter.ids ? productsInPlay(turn).filter(isWanted) : rules.offerable(turn, isWanted);
  const evenly = filter.ids ? (): number => 1 : undefined;
  return {
    candidates,
    draw: (count, suits) =>
      drawOffers(turn.content, candidates.filter(suits), count, NO_TAGS, turn.stream("items"), evenly),
  };
}
