import { GRANT_PRODUCT as GRANT, nameField, notRigged, refusal, unavailable } from "@boxman/engine";
import { z } from "zod";
import { putInForce } from "../house/direct.ts";
import { cardCode } from "../products/commands.ts";
import { withCardsOnTop } from "../round/shoe.ts";
import { type BlackjackTurn, playerAction } from "../state.ts";

/** At a development table, puts cards on top of the shoe. */
export const FORCE_CARDS = playerAction({
  fields: { cards: z.array(cardCode).min(1).max(64) },
  duringChoice: true,
  refuse: notRigged,
  apply({ state }, { cards }) {
    state.shoe = withCardsOnTop(state.shoe, cards, 0);
  },
});

/** At a development table, puts a house rule in force, whatever the budget. */
export const FORCE_RULE = playerAction({
  fields: { ruleId: nameField },
  duringChoice: true,
  refuse(table, { ruleId }) {
    const known = table.content.rules.has(ruleId) && !table.state.house.some(({ id }) => id === ruleId);
    return (
      notRigged(table) ?? (known ? undefined : refusal("UNKNOWN_RULE", `${ruleId} is no rule, or is in force already.`))
    );
  },
  apply: (turn, { ruleId }) => putInForce(turn, turn.content.rule(ruleId)),
});

function putOnOffer({ state, content }: BlackjackTurn, id: string): void {
  const { offers, bank } = state.shop;
  if (content.product(id).def.kind === "financial") state.shop = { ...state.shop, bank: [...new Set([...bank, id])] };
  else
    state.shop = {
      ...state.shop,
      ...(state.shop.closed && { closed: false }),
      offers: [...offers.filter((offer) => offer.id !== id), { id, price: content.product(id).price }],
    };
}

/** At a development table, puts a product on offer. That opens a shop which has closed. */
export const FORCE_OFFER = playerAction({
  fields: { productId: nameField },
  refuse: (table, { productId }) =>
    notRigged(table) ??
    unavailable(table, productId) ??
    (["core", "modifier"].includes(table.content.product(productId).def.kind)
      ? refusal("NOT_OFFERED", "A core or a modifier is never for sale.")
      : undefined),
  apply: (turn, { productId }) => putOnOffer(turn, productId),
});

/** A financial product needs an amount, so granting one only puts it on offer at the bank. */
export const GRANT_PRODUCT: typeof GRANT = {
  ...GRANT,
  apply(turn: BlackjackTurn, action, seat) {
    const id = String(action.productId);
    if (turn.content.product(id).def.kind === "financial") putOnOffer(turn, id);
    else GRANT.apply(turn, action, seat);
  },
};
