import {
  acquire,
  askForRoom,
  cannotAfford,
  formatMoney,
  MAX_MONEY,
  nameField,
  noRoom,
  type Offer,
  type Refusal,
  refusal,
  SPECTATOR_CANNOT_EQUIP,
  uidField,
  unavailable,
} from "@boxman/engine";
import { changeRun } from "../table/copy.ts";
import { type CrapsAction, type CrapsTable, seatAction } from "../table/rules.ts";
import type { CrapsSeat, RunState, Shop } from "../table/state.ts";
import { NO_RUN, runOver, wrongPhase } from "./run-state.ts";
import { REROLL, shelfPrice, stockShop } from "./shop.ts";

const SHOPPER = { roles: ["bettor"], spectator: SPECTATOR_CANNOT_EQUIP };

function shopClosed(table: CrapsTable): Refusal | undefined {
  const { run } = table.state;
  if (!run) return NO_RUN;
  return runOver(table) ?? (run.shop ? undefined : refusal("SHOP_CLOSED", "The shop opens when a blind is cleared."));
}

function priceFor(seat: CrapsSeat, id: string): number {
  return seat.prices[id] ?? 0;
}

/** Buying from one of the shop's two shelves. */
function buy(type: string, shelf: "offers" | "items"): CrapsAction {
  return seatAction(
    type,
    { productId: nameField, replace: uidField.optional() },
    {
      ...SHOPPER,
      candidates: ({ state, content }, seat) =>
        state.run?.shop?.[shelf].map(({ id }) => ({
          action: { type, player: seat.id, productId: id },
          label: `Buy ${content.product(id).def.name} for ${formatMoney(priceFor(seat, id))}`,
        })) ?? [],
      refuse(table, action, seat) {
        const id = action.productId;
        const closed = shopClosed(table);
        if (closed) return closed;
        if (!table.state.run?.shop?.[shelf].some((offer) => offer.id === id)) {
          return refusal("NOT_OFFERED", `${id} is not on that shelf of the shop.`);
        }
        const product = table.content.product(id);
        const { name, buyPhases } = product.def;
        return (
          unavailable(table, id) ??
          wrongPhase(table, buyPhases, `${name} can be bought`) ??
          cannotAfford(seat, priceFor(seat, id), name) ??
          noRoom(seat, product, action.replace)
        );
      },
      ask: (table, action, seat) => askForRoom(table, seat, table.content.product(action.productId), action),
      apply(turn, action, seat) {
        const id = action.productId;
        const run = changeRun(turn);
        const { offers, rerollCost, items } = run.shop as Shop;
        const unsold = (offer: Offer): boolean => offer.id !== id;
        run.shop = { offers: offers.filter(unsold), rerollCost, items: items.filter(unsold) };
        acquire(turn, seat.id, turn.content.product(id), {
          how: "bought",
          price: priceFor(seat, id),
          replace: action.replace,
        });
      },
    },
  );
}

export const BUY_CHIP = buy("BUY_CHIP", "offers");
export const BUY_ITEM = buy("BUY_ITEM", "items");

export const REROLL_SHOP = seatAction(
  "REROLL_SHOP",
  {},
  {
    ...SHOPPER,
    candidates: ({ state }, seat) =>
      state.run?.shop
        ? [
            {
              action: { type: "REROLL_SHOP", player: seat.id },
              label: `Reroll for ${formatMoney(priceFor(seat, REROLL))}`,
            },
          ]
        : [],
    refuse: (table, _action, seat) => shopClosed(table) ?? cannotAfford(seat, priceFor(seat, REROLL), "A reroll"),
    apply(turn, _action, seat) {
      const run = turn.state.run as RunState;
      const step = shelfPrice(turn, run, turn.rules.settings.shop.rerollStep);
      turn.post(seat.id, -priceFor(seat, REROLL), "reroll");
      stockShop(turn, run, Math.min(MAX_MONEY, (run.shop as Shop).rerollCost + step));
    },
  },
);
