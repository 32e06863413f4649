import { hasRoom, holderOf, sellable } from "../../ownership/room.ts";
import { type Choice, type ChoiceOption, type Seat, seatsOf, type TableCore } from "../../table/state.ts";
import type { Table } from "../../table/table.ts";
import type { BotSeat } from "../bot.ts";
import type { Mind } from "./planner.ts";
import { attempt, highest, openMoves, type Play } from "./script.ts";
import { Shopper, type ShoppingWay } from "./shopper.ts";

/** Puts a number on products and on money. A worth of `x` is as good as multiplying the winnings by `e^x`. */
export interface Appraiser {
  /** Returns what a product is worth, from what it was once seen to do alone. */
  worth(productId: string): number;
  /** Returns what it costs a seat to buy a product now, or to reroll if none is named. */
  cost(seat: Seat, productId?: string): number;
}

/** Products that restock the shelf could keep a bot in the shop for ever. */
const MOST_DEALS = 12;
/** A fresh shelf is worth about this much, after paying for what is bought from it. */
const REROLL_HOPE = 0.04;

/**
 * Buys and picks products by a list of what each is worth, without imagining the table that results. That is several
 * times quicker, and misses whatever products do for one another. It leaves other choices to the planner.
 */
export class QuickShopper<S extends TableCore> extends Shopper<S> {
  private readonly appraiser: Appraiser;

  constructor(mind: Mind<S>, seat: BotSeat<unknown>, imagine: () => S, appraiser: Appraiser) {
    super(mind, seat, imagine);
    this.appraiser = appraiser;
  }

  override *shop(types: readonly string[], { foresight, rerolls }: ShoppingWay): Play {
    if (foresight === 0) return;
    const refused = new Set<unknown>();
    for (let [deals, rerolled] = [0, 0]; deals < MOST_DEALS; deals++) {
      const { table, seats } = this.look();
      const seat = seats[0] as Seat;
      const offers = openMoves(this.seat, ...types.filter((type) => type.startsWith("BUY_"))).flatMap(({ action }) => {
        const id = String(action.productId);
        return refused.has(id) ? [] : { action, gain: this.gainOf(table, seat, id) - this.appraiser.cost(seat, id) };
      });
      const best = highest(offers, ({ gain }) => gain);
      if (best && best.gain > 0) {
        refused.add(best.action.productId);
        yield best.action;
      } else if (rerolled++ >= rerolls || this.appraiser.cost(seat) > REROLL_HOPE) break;
      else if (!(yield* attempt(this.seat, { type: "REROLL_SHOP" }))) break;
      yield* this.answer();
      if (!this.mind.keepsItems) yield* this.useItems();
    }
  }

  override *useItems(): Play {
    for (const { action } of openMoves(this.seat, "USE_ITEM"))
      if (yield* attempt(this.seat, action)) yield* this.answer();
  }

  override *reorder(): Play {}

  protected override *answerOne(): Play {
    const { table, seats } = this.look();
    const seat = seats.find(({ choice }) => choice) as Seat;
    const { options, cancellable } = seat.choice as Choice;
    const isOfProducts = options.some(({ productId, id }) => productId === id);
    const isForRoom = options.every(({ action }) => action.replace !== undefined);
    if (!isOfProducts && !isForRoom) return yield* super.answerOne();
    const gainOf = ({ productId }: ChoiceOption): number => {
      if (productId === undefined) return 0;
      return isForRoom ? -this.appraiser.worth(productId) : this.gainOf(table, seat, productId);
    };
    const best = highest(options, gainOf) as ChoiceOption;
    const wanted = isForRoom || !cancellable || gainOf(best) > 0;
    if (wanted && (yield* attempt(this.seat, { type: "CHOOSE", option: best.id }))) return;
    if (!(yield* attempt(this.seat, { type: "CANCEL_CHOICE" }))) yield* super.answerOne();
  }

  private look(): { table: Table; seats: Seat[] } {
    const { controller, player } = this.mind;
    const table = controller.table(this.seat.known().state as S);
    return { table, seats: seatsOf(table.state, player) };
  }

  /** Returns what a product is worth, less the weakest of those that could make room for it. */
  private gainOf(table: Table, seat: Seat, id: string): number {
    const { content } = table;
    const holder = holderOf(table, seat, id) ?? seat;
    const worth = this.appraiser.worth(id);
    if (hasRoom(table, holder, { id })) return worth;
    const { kind } = content.product(id).def;
    const rivals = sellable(content, holder).filter((item) => content.product(item.id).def.kind === kind);
    return worth - Math.min(...rivals.map((item) => this.appraiser.worth(item.id)));
  }
}
