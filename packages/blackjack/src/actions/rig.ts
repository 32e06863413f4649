import { grantProduct, nameField, notRigged, refusal, seatActionSchema, unavailable } from "@boxman/engine";
import { z } from "zod";
import { enact } from "../house/direct.ts";
import { DECK } from "../round/cards.ts";
import { withCardsOnTop } from "../round/shoe.ts";
import type { BlackjackRules } from "../rules.ts";
import type { BlackjackState, BlackjackTurn, PlayerAction } from "../state.ts";

const cardsSchema = seatActionSchema("FORCE_CARDS", { cards: z.array(z.enum(DECK)).min(1).max(64) });
const ruleSchema = seatActionSchema("FORCE_RULE", { ruleId: nameField });
const offerSchema = seatActionSchema("FORCE_OFFER", { productId: nameField });

/** At a development table, puts cards on top of the shoe. */
export const FORCE_CARDS: PlayerAction<z.output<typeof cardsSchema>> = {
  sender: "seat",
  schema: cardsSchema,
  duringChoice: true,
  refuse: notRigged,
  apply({ state }, { cards }) {
    state.shoe = withCardsOnTop(state.shoe, cards, 0);
  },
};

/** At a development table, puts a house rule in force, whatever the budget. */
export const FORCE_RULE: PlayerAction<z.output<typeof ruleSchema>> = {
  sender: "seat",
  schema: ruleSchema,
  refuse(table, { ruleId }) {
    const known = table.content.rules.has(ruleId) && !table.state.house.some(({ id }) => id === ruleId);
    return (
      notRigged(table) ?? (known ? undefined : refusal("UNKNOWN_RULE", `${ruleId} is no rule, or is in force already.`))
    );
  },
  apply: (turn, { ruleId }) => enact(turn, turn.content.rule(ruleId)),
};

function shelve({ state, content }: BlackjackTurn, id: string): void {
  const { offers, bank } = state.shop;
  if (content.product(id).def.kind === "financial") state.shop = { ...state.shop, bank: [...new Set([...bank, id])] };
  else
    state.shop = {
      ...state.shop,
      offers: [...offers.filter((offer) => offer.id !== id), { id, price: content.product(id).price }],
    };
}

/** At a development table, puts a product on offer. */
export const FORCE_OFFER: PlayerAction<z.output<typeof offerSchema>> = {
  sender: "seat",
  schema: offerSchema,
  refuse: (table, { productId }) =>
    notRigged(table) ??
    unavailable(table, productId) ??
    (table.content.product(productId).def.kind === "core"
      ? refusal("NOT_OFFERED", "A core is never for sale.")
      : undefined),
  apply: (turn, { productId }) => shelve(turn, productId),
};

const grant = grantProduct<BlackjackState, BlackjackRules>(() => true);

/** A financial product is nothing without an amount, so granting one has the bank offer it. */
export const GRANT_PRODUCT: typeof grant = {
  ...grant,
  apply(turn, action, seat) {
    if (turn.content.product(action.productId).def.kind === "financial") shelve(turn, action.productId);
    else grant.apply(turn, action, seat);
  },
};
