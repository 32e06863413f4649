import {
  type Action,
  hasRoom,
  hasTrait,
  type Owned,
  resaleValue,
  type Seat,
  sellable,
  type Ware,
} from "@boxman/engine";
import {
  type BotSeat,
  changed,
  gainedIn,
  highest,
  type Mind,
  openMoves,
  type Play,
  type ShoppingWay,
  tryAction,
  withSeat,
} from "@boxman/engine/kit";
import { type BlackjackState, playerSeat } from "../../state.ts";
import { likelyAims } from "./aims.ts";
import type { Controller } from "./imagined-hands.ts";
import { isForShop } from "./items.ts";

/** A deal is an action, with what the table is worth after it. */
interface Deal {
  readonly action: Action;
  readonly worth: number;
}

/** A booster is expected to multiply the winnings by this much. */
const BOOSTER_HOPE = 1.07;
/** Products that restock the shelf could keep a bot in the shop for ever. */
const MOST_DEALS = 30;

/**
 * Shops without playing most purchases out. It puts a copy straight into an imagined loadout and judges that, which is many
 * times faster. Only a product that acts as it arrives, or that is used in the shop, is played at an imagined table.
 */
export class StageShopper {
  private readonly mind: Mind<BlackjackState>;
  private readonly seat: BotSeat<unknown>;
  private readonly imagine: () => BlackjackState;

  constructor(mind: Mind<BlackjackState>, seat: BotSeat<unknown>, imagine: () => BlackjackState) {
    this.mind = mind;
    this.seat = seat;
    this.imagine = imagine;
  }

  /** `answer` answers any choice that a purchase brings. */
  *shop({ foresight, rerolls }: ShoppingWay, answer: () => Play): Play {
    const { rough, rerollHope } = this.mind;
    const refused = new Set<string>();
    for (let deals = 0, rerolled = 0; foresight > 0 && deals < MOST_DEALS; deals++) {
      const state = this.imagine();
      const now = rough.worth(state);
      const uses = (playerSeat(state) as Seat).holdings.items.flatMap((item) => this.use(state, item) ?? []);
      const purchases = openMoves(this.seat, "BUY_ITEM").flatMap(({ action }) => {
        const offer = state.shop.offers.find(({ id }) => id === action.productId && !refused.has(id));
        const deal = offer && this.deal(state, offer, offer.price, action);
        if (offer && !(deal && deal.worth > now)) refused.add(offer.id);
        return deal ?? [];
      });
      const best = highest([...uses, ...purchases], ({ worth }) => worth);
      if (best && best.worth > now) yield best.action;
      else {
        const [reroll] = rerolled++ < rerolls ? openMoves(this.seat, "REROLL_SHOP") : [];
        if (!reroll || rough.worth(this.paid(state, state.shop.rerollCost), rerollHope) <= now) return;
        refused.clear();
        yield reroll.action;
      }
      yield* answer();
    }
  }

  /** Answers a choice of free products that may be skipped, and says whether the open choice was one. */
  *pick(): Play<boolean> {
    const asked = this.imagine();
    const { id: player, choice } = playerSeat(asked) as Seat;
    if (!choice?.skippable || !choice.options.every(({ productId }) => productId)) return false;
    const state = withSeat(asked, player, { choice: null });
    const deals = openMoves(this.seat, "CHOOSE").flatMap(({ action }) => {
      const { productId, modifiers } = choice.options.find(({ id }) => id === action.option) ?? {};
      return (productId && this.deal(state, { id: productId, modifiers }, 0, action)) || [];
    });
    const best = highest(deals, ({ worth }) => worth);
    if (!best || best.worth <= this.mind.rough.worth(state)) yield { type: "CANCEL_CHOICE", player };
    else {
      const { replace, ...action } = best.action;
      yield action;
      const room = openMoves(this.seat, "CHOOSE").find((move) => move.action.option === String(replace));
      if (room) yield room.action;
    }
    return true;
  }

  private paid(state: BlackjackState, amount: number, change: Partial<Seat> = {}): BlackjackState {
    const { id, ledger } = playerSeat(state) as Seat;
    return withSeat(state, id, {
      ...change,
      ledger: { balance: ledger.balance - amount, positions: ledger.positions },
    });
  }

  private played(state: BlackjackState, action: Action): BlackjackState | undefined {
    const applied = tryAction(this.mind.controller, state, action);
    for (const id of gainedIn(applied?.events ?? [])) this.mind.imagined.add(id);
    return applied?.state;
  }

  private use(state: BlackjackState, { id, uid }: Owned): Deal | undefined {
    const { controller, player, rough } = this.mind;
    const { def } = controller.content.product(id);
    if (!isForShop(def)) return undefined;
    const uses = likelyAims((controller as Controller).table(state), def.targets).flatMap((targets) => {
      const action = { type: "USE_ITEM", player, uid, targets };
      const used = this.played(state, action);
      return used ? { action, worth: rough.worth(used) } : [];
    });
    return highest(uses, ({ worth }) => worth);
  }

  private deal(state: BlackjackState, ware: Ware, price: number, action: Action): Deal | undefined {
    const { controller, rough } = this.mind;
    const { content } = controller;
    const { def } = content.product(ware.id);
    const seat = playerSeat(state) as Seat;
    const { loadout, holdings } = seat;
    if (def.kind === "booster") return { action, worth: rough.worth(this.paid(state, price), BOOSTER_HOPE) };
    const copyOf = (id: string): Owned => ({ uid: state.nextUid, id, paid: price, memory: content.product(id).memory });
    const copy = { ...copyOf(ware.id), ...(ware.modifiers && { modifiers: ware.modifiers.map(copyOf) }) };
    for (const id of ware.modifiers ?? []) this.mind.imagined.add(id);
    const fits = hasRoom(controller.table(state), seat, ware);
    if (def.kind === "consumable") {
      if (!fits) return undefined;
      const holding = this.paid(state, price, { holdings: changed(holdings, { items: [...holdings.items, copy] }) });
      return {
        action,
        worth: this.use(changed(holding, { nextUid: copy.uid + 1 }), copy)?.worth ?? rough.worth(holding),
      };
    }
    const givenUp = fits
      ? [undefined]
      : sellable(content, seat).filter((item) => loadout.slots.includes(item) && !hasTrait(content, item, "noSlot"));
    const deals = givenUp.flatMap((old) => {
      const taking = old ? { ...action, replace: old.uid } : action;
      const change =
        def.kind === "upgrade"
          ? { upgrades: [...(loadout.upgrades ?? []), copy] }
          : { slots: [...loadout.slots.filter((item) => item !== old), copy] };
      const after =
        def.hooks.includes("onArrive") && action.type === "BUY_ITEM"
          ? this.played(state, taking)
          : this.paid(state, price - (old ? resaleValue(content, old) : 0), { loadout: changed(loadout, change) });
      return after ? { action: taking, worth: rough.worth(after) } : [];
    });
    return highest(deals, ({ worth }) => worth);
  }
}
