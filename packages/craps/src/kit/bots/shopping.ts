import type { OfferView, RunView } from "../../table/view.ts";
import { itemWorth, targetFor } from "./items.ts";
import { attempt, legal, type Play, type Seat } from "./moves.ts";
import { highest } from "./outlook.ts";
import type { Reading, Slot } from "./reading.ts";

/** Doubling the winnings for good is worth this many of the present target, while there are antes to come. */
const LASTING_WORTH = 1.5;
/** About this share of a target has to be won in its blind. */
const BLIND_WORTH = 0.6;
/** A chip is not given up for one that is only a little better, since it may have grown. */
const LOYALTY = 0.08;
/** A reroll is bought while it costs no more than this share of the bankroll. */
const REROLL_SHARE = 0.12;

type Look = () => Reading;

interface Purchase {
  readonly type: string;
  readonly offer: OfferView;
  readonly profit: number;
  readonly out: Slot | undefined;
}

/** What a bot keeps back to bet with. */
export function reserveOf({ maxBet }: Reading): number {
  return 8 * maxBet;
}

function bestPurchase(reading: Reading, { offers, items }: NonNullable<RunView["shop"]>): Purchase | undefined {
  const { run, bettor, appraiser } = reading;
  const swap = reading.swaps(bettor);
  const lastingWorth = run.target * (run.ante === run.lastAnte ? BLIND_WORTH : LASTING_WORTH);
  const weigh = (offer: OfferView): Purchase => {
    const { card, price } = offer;
    const type = offers.includes(offer) ? "BUY_CHIP" : "BUY_ITEM";
    if (card.kind === "permanent") {
      const { out, gain } = swap(card.id);
      return { type, offer, out, profit: (gain - (out ? LOYALTY : 0)) * lastingWorth - price };
    }
    const { cash, lasting, passing } = itemWorth(appraiser.content.product(card.id), reading);
    const profit = cash + lasting * lastingWorth + passing * run.target * BLIND_WORTH - price;
    return { type, offer, out: undefined, profit };
  };
  const inReach = ({ card, price }: OfferView): boolean =>
    price <= bettor.bankroll - reserveOf(reading) &&
    (card.kind !== "consumable" || bettor.items.length < bettor.itemCapacity);
  return highest([...offers, ...items].filter(inReach).map(weigh), ({ profit }) => profit)?.item;
}

/** Buys whatever is worth more than it costs, and rerolls while that is cheap. */
export function* shop(seat: Seat, look: Look): Play {
  for (let reading = look(); reading.run.shop && !reading.run.ended; reading = look()) {
    const best = bestPurchase(reading, reading.run.shop);
    if (best && best.profit > 0) {
      if (!(yield* attempt(seat, best.type, { productId: best.offer.card.id }))) return;
      if (best.out) yield* attempt(seat, "CHOOSE", { option: String(best.out.uid) });
      if (best.offer.card.kind === "consumable") yield* useItems(seat, look);
      continue;
    }
    const { bankroll } = reading.bettor;
    const cheap = reading.run.shop.rerollCost <= REROLL_SHARE * (bankroll - reserveOf(reading));
    // Free rerolls would never end.
    if (!cheap || reading.run.shop.rerollCost === 0 || !(yield* attempt(seat, "REROLL_SHOP"))) return;
  }
}

/** Uses each consumable whose moment has come. */
export function* useItems(seat: Seat, look: Look): Play {
  for (const { id, uid } of look().bettor.items) {
    const reading = look();
    const { run, view, appraiser } = reading;
    const product = appraiser.content.product(id);
    const due = { now: true, boss: run.boss !== null, last: run.sevenOutsLeft === 1 && view.phase !== "ended" };
    const targets = product.def.targets.map((kind) => targetFor(kind, reading));
    if (!due[itemWorth(product, reading).moment] || targets.includes(undefined)) continue;
    if (!(yield* attempt(seat, "USE_ITEM", { uid }))) continue;
    for (const option of targets) {
      if (!(yield* attempt(seat, "CHOOSE", { option }))) yield* attempt(seat, "CANCEL_CHOICE");
    }
  }
}

/** Answers an offer of free products with the best, unless none beats what their seat holds. */
export function* pickProduct(seat: Seat, reading: Reading, offered: readonly string[]): Play {
  const isShooters = offered.every((id) => reading.appraiser.content.product(id).def.side === "shooter");
  const swap = reading.swaps((isShooters && reading.shooter) || reading.bettor);
  const option = highest(offered, (id) => swap(id).gain)?.item as string;
  const { out, gain } = swap(option);
  if (gain <= 0 && (yield* attempt(seat, "CANCEL_CHOICE"))) return;
  yield* attempt(seat, "CHOOSE", { option });
  if (out) yield* attempt(seat, "CHOOSE", { option: String(out.uid) });
}

/** Puts both seats' slots in a good order. */
export function* tidy(seat: Seat, reading: Reading): Play {
  for (const holder of [reading.bettor, reading.shooter]) {
    const slots = [...reading.slotsOf(holder)];
    for (const [to, slot] of reading.outlook(holder).arrange(slots).entries()) {
      const move = slots[to] === slot ? undefined : legal(seat, "MOVE_SLOT", { uid: slot.uid, to });
      if (!move) continue;
      yield move.action;
      slots.splice(to, 0, ...slots.splice(slots.indexOf(slot), 1));
    }
  }
}
