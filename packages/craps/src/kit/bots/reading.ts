import type { OwnedCard } from "@boxman/engine";
import type { CrapsSeatView, CrapsView, RunView } from "../../table/view.ts";
import { type Appraisal, type Appraiser, stakeLimit } from "./appraiser.ts";
import { highest, Outlook } from "./outlook.ts";

export interface Slot extends Appraisal {
  readonly uid: number;
}

/** A new product for a row of slots: what it would push out, and by what share it would raise the winnings. */
export interface Swap {
  readonly out: Slot | undefined;
  readonly gain: number;
}

/** A bot's reading of its view. */
export class Reading {
  readonly view: CrapsView;
  readonly run: RunView;
  readonly bettor: CrapsSeatView;
  readonly shooter: CrapsSeatView | undefined;
  readonly maxBet: number;
  readonly appraiser: Appraiser;
  private ownSlots: readonly Slot[] | undefined;
  private ownOutlook: Outlook | undefined;

  constructor(view: CrapsView, appraiser: Appraiser) {
    this.view = view;
    this.appraiser = appraiser;
    this.run = view.run as RunView;
    this.bettor = view.seats.find(({ id }) => id === view.you) as CrapsSeatView;
    this.shooter = view.seats.find(({ owner }) => owner === view.you);
    this.maxBet = view.limits.max ?? stakeLimit(this.bettor.wealth);
  }

  slotsOf(seat: CrapsSeatView | undefined): readonly Slot[] {
    if (seat !== this.bettor) return seat?.slots.map((card) => this.slot(card)) ?? [];
    this.ownSlots ??= seat.slots.map((card) => this.slot(card));
    return this.ownSlots;
  }

  /** The outlook for one seat's slots, given the core and the other seat's. */
  outlook(seat: CrapsSeatView | undefined = this.bettor): Outlook {
    if (seat !== this.bettor) return this.outlookBeside(this.bettor);
    this.ownOutlook ??= this.outlookBeside(this.shooter);
    return this.ownOutlook;
  }

  /** The best way to fit each of some products into a seat's slots. */
  swaps(seat: CrapsSeatView): (id: string) => Swap {
    const outlook = this.outlook(seat);
    const slots = this.slotsOf(seat);
    const worth = (row: readonly Appraisal[]): number => outlook.worth(outlook.arrange(row));
    const now = worth(slots);
    // Giving up a product that adds slots would make no room.
    const spare = slots.length < seat.slotCapacity ? [undefined] : slots.filter((slot) => slot.slots === 0);
    return (id) => {
      const appraisal = this.appraiser.appraise(id);
      const best = highest(spare, (out) => worth([...slots.filter((slot) => slot !== out), appraisal]));
      return { out: best?.item, gain: (best?.score ?? 0) / now - 1 };
    };
  }

  private outlookBeside(seat: CrapsSeatView | undefined): Outlook {
    const { core } = this.bettor;
    const other = this.slotsOf(seat);
    return new Outlook(this.appraiser, core ? [this.slot(core), ...other] : other, this.run.betLevels, this.maxBet);
  }

  private slot({ id, uid }: OwnedCard): Slot {
    const { product, scale, flat, flatness, loses, stamina, slots, hungry } = this.appraiser.appraise(id);
    return { product, scale, flat, flatness, loses, stamina, slots, hungry, uid };
  }
}
