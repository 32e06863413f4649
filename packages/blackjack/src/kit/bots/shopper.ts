import { type Action, type Content, type Move, RARITIES, type SeatView } from "@boxman/engine";
import type { Bot } from "@boxman/engine/kit";
import type { BlackjackRules } from "../../rules.ts";
import type { BlackjackView } from "../../view.ts";
import { betNear, openMoves, playOut, type Seat } from "./basic.ts";
import { handInPlay, informedAction, isStiff, PLAY_TYPES } from "./hand-play.ts";
import { knowsUse, shouldUse, withTargets } from "./items.ts";

const HAND_HOOKS = [
  "bustLimit",
  "cardValue",
  "recognition",
  "natural",
  "settlement",
  "doubleMultiplier",
  "tableActions",
];
/** The bot bets this share of its bankroll. It keeps a few maximum bets in hand when it shops or invests. */
const BET_SHARE = 1 / 4;
const BETS_KEPT = 3;
const BETS_KEPT_FROM_THE_BANK = 6;

/** Rates a permanent by its rarity, or as 0 if none of its hooks affects a hand. */
function worthOf(content: Content, id: string): number {
  const { def, rarity } = content.product(id);
  const plays = def.copies || def.hooks.some((hook) => HAND_HOOKS.includes(hook));
  return plays ? 1 + RARITIES.indexOf(rarity) : 0;
}

function purchase(content: Content, view: BlackjackView, own: SeatView, buys: readonly Move[]): Action | undefined {
  const { maximum } = view.limits;
  const [weakest] = own.slots.toSorted((a, b) => worthOf(content, a.id) - worthOf(content, b.id));
  const full = own.slots.length >= own.slotCapacity;
  const offers = view.offers.toSorted((a, b) => worthOf(content, b.card.id) - worthOf(content, a.card.id));
  for (const { card, price } of offers) {
    const action = buys.find((move) => move.action.productId === card.id)?.action;
    if (!action || own.bankroll - price < BETS_KEPT * maximum) continue;
    if (card.kind === "consumable") {
      if (own.items.length < own.itemCapacity && price <= maximum / 2 && knowsUse(card.synergyTags)) return action;
    } else if (worthOf(content, card.id) > (full && weakest ? worthOf(content, weakest.id) : 0)) {
      return full ? { ...action, replace: weakest?.uid } : action;
    }
  }
  return undefined;
}

/** Invests the cash that the bot does not need, and borrows when it can no longer make a maximum bet. */
function banking(view: BlackjackView, own: SeatView, opens: readonly Move[]): Action | undefined {
  const { maximum } = view.limits;
  for (const { action, range } of opens) {
    const loan = view.bank.find(({ id }) => id === action.productId)?.side === "loan";
    const wanted = loan
      ? own.bankroll < maximum
        ? BETS_KEPT * maximum
        : 0
      : own.bankroll - BETS_KEPT_FROM_THE_BANK * maximum;
    if (range && wanted >= range.min) return { ...action, amount: Math.min(range.max, wanted) };
  }
  return undefined;
}

function item(content: Content, seat: Seat, view: BlackjackView, own: SeatView): Action | undefined {
  const due = own.items.filter((card) => shouldUse(card, view));
  if (due.length === 0) return undefined;
  const uses = openMoves(seat, "USE_ITEM");
  for (const { id, uid } of due) {
    const use = uses.find(({ action }) => action.uid === uid);
    if (use) return withTargets(use.action, content.product(id).def, view);
  }
  return undefined;
}

function betweenRounds(content: Content, seat: Seat, view: BlackjackView, own: SeatView): Action {
  const first = (type: string): Action | undefined => openMoves(seat, type)[0]?.action;
  const opener = view.shoe.upcoming.length === 0 ? item(content, seat, view, own) : undefined;
  return (
    first("CASH_OUT") ??
    (own.bankroll === 0 ? first("CLOSE_POSITION") : undefined) ??
    purchase(content, view, own, openMoves(seat, "BUY_ITEM")) ??
    banking(view, own, openMoves(seat, "OPEN_POSITION")) ??
    opener ??
    betNear(seat, view.shoe.upcoming.length > 0 ? view.limits.maximum : own.bankroll * BET_SHARE)
  );
}

export const shopper: Bot<BlackjackRules, BlackjackView> = {
  about: "Plays basic strategy, buys the rarest permanents that it can afford, uses items by their tags, and banks",
  sit: ({ content }) => ({
    next(seat) {
      const view = seat.view();
      const own = view.seats.find(({ id }) => id === view.player) as SeatView;
      const answer = own.choosing && openMoves(seat, "CHOOSE", "CANCEL_CHOICE")[0];
      if (answer) return answer.action;
      if (view.phase === "betting") return betweenRounds(content, seat, view, own);
      const inTrouble = view.phase === "busted" || (view.phase === "playing" && isStiff(handInPlay(view)));
      return (
        (inTrouble ? openMoves(seat, "TABLE_ACTION")[0]?.action : undefined) ??
        item(content, seat, view, own) ??
        (view.phase === "playing" ? informedAction(view, seat.moves(PLAY_TYPES)) : undefined) ??
        playOut(seat, view)
      );
    },
  }),
};
