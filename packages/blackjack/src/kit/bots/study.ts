import type { Json, Owned, ProductDef, Seat } from "@boxman/engine";
import {
  changed,
  imaginedSeed,
  inEffect,
  lastingCopies,
  loadoutOf,
  Notebook,
  SOLO_SLOTS,
  withoutFaults,
  withSeat,
} from "@boxman/engine/kit";
import { RANKS } from "../../round/cards.ts";
import { type Composition, cardCount, usualComposition } from "../../round/composition.ts";
import type { BlackjackRules } from "../../rules.ts";
import { limitsOf, newStage } from "../../run/stages.ts";
import { type BlackjackPublicState, type BlackjackState, playerSeat } from "../../state.ts";
import { compositionOf } from "../../table/shuffling.ts";
import { type Chances, lowValue, roundWorth, USUAL_CHANCES, VALUES } from "../solved-strategy.ts";
import { type Controller, Imagination } from "./imagination.ts";
import { mindsShoe } from "./moments.ts";
import { followedBy, NO_PRODUCTS, type Outlook, PLAIN_TAKINGS } from "./outlook.ts";
import { Races } from "./race.ts";
import { comparedWith, type Rehearsed, rehearse } from "./rehearsal.ts";
import { mixOf, type ShoeMix, trialShoe, weighedSum } from "./shoe-mix.ts";

export const STUDENT = "student";
const LIVES = 20;
const LIVES_AGED = 6;
/** A whole loadout is rehearsed for only this many lives. */
const LIVES_IN_COMPANY = 4;
/** What a rank does for a player is worked out at these odds. */
const RANK_ODDS = 3;

/** These are the things about a player that a product may count. */
interface Setting {
  readonly memory?: Json | undefined;
  readonly items: number;
  readonly used: number;
  readonly emptySlots: number;
}

const USUAL_SETTING: Setting = { items: 1, used: 2, emptySlots: 0 };

/** Returns the parts of a seat that a copy's row reads, with the usual values for the rest. */
function settingOf({ reads }: ProductDef, { memory }: Owned, { holdings, loadout, used }: Seat): Setting {
  return {
    // A number is a count that lasts. Any other memory is taken to be about the last round or two.
    memory: typeof memory === "number" ? memory : undefined,
    items: reads.includes("items") ? holdings.items.length : USUAL_SETTING.items,
    used: reads.includes("used") ? USUAL_SETTING.used + (used?.count ?? 0) : USUAL_SETTING.used,
    emptySlots: reads.includes("neighbours") ? Math.max(0, loadout.capacity - loadout.slots.length - 1) : 0,
  };
}

const studies = new WeakMap<BlackjackRules, Study>();

/**
 * Holds what bots have learnt of one profile at a table of their own, such as what each product does alone. Nothing here
 * depends on any run, so one study serves them all.
 */
export class Study {
  readonly controller: Controller;
  readonly imagination: Imagination;
  readonly races = new Races();
  readonly notes: Notebook;
  /** A run is under way at this table, and its player has no products and can afford ten maximum bets. */
  readonly table: BlackjackState;
  /** Says by what share a player wins more and loses less if each rank comes twice as often. */
  readonly rankWorths: readonly number[];
  private readonly usual: Composition;
  private readonly mixes = new WeakMap<Composition, ShoeMix>();

  static of(controller: Controller): Study {
    const study = studies.get(controller.rules) ?? new Study(controller);
    studies.set(controller.rules, study);
    return study;
  }

  private constructor(controller: Controller) {
    this.controller = controller;
    this.imagination = new Imagination(controller);
    this.notes = new Notebook(controller.content, "blackjack");
    const opened = controller.open({ seed: imaginedSeed(0) }, STUDENT, "free");
    if (!opened.ok) throw new RangeError(opened.message);
    const { classic, settings } = controller.rules;
    const { rounds, target, decks } = settings.run;
    const played = Math.floor(rounds / 4);
    const begun = changed(opened.state, { played, ...(decks > 0 && { composition: usualComposition(decks) }) });
    const stage = target > 0 && { stage: newStage(controller.table(begun), 1) };
    const state = changed(begun, { run: { ended: null, reached: [], seenRules: [], finalAssets: 0, ...stage } });
    this.usual = compositionOf(controller.table(state));
    const balance = 10 * limitsOf(controller.table(state)).maximum;
    this.table = withSeat(state, STUDENT, { ledger: { balance, positions: [] } });
    const usualWorth = roundWorth(classic, USUAL_CHANCES, RANK_ODDS);
    const gains = VALUES.map((richer) => {
      const chances: Chances = (value) => (13 * USUAL_CHANCES(value) + Number(value === richer)) / 14;
      return (roundWorth(classic, chances, RANK_ODDS) - usualWorth) / (RANK_ODDS + 1) / PLAIN_TAKINGS;
    });
    this.rankWorths = RANKS.map((rank) => gains[lowValue(`${rank}S`) - 1] as number);
  }

  /** Returns the study's table with some products in its slots, and a house rule that does nothing but can be counted. */
  private holding(ids: readonly string[], { memory, items, used, emptySlots }: Setting): BlackjackState {
    const { content } = this.controller;
    const copies = ids.map((id) => ({ id }));
    const fresh = loadoutOf(content, copies, Math.max(SOLO_SLOTS, ids.length + emptySlots));
    const loadout =
      memory === undefined ? fresh : changed(fresh, { slots: fresh.slots.map((item) => ({ ...item, memory })) });
    const house = [...content.rules.keys()].slice(0, 1).map((id) => ({ id, since: 1, silenced: true }));
    const idle = [...content.products.values()].find(
      ({ def }) => def.kind === "consumable" && def.usePhases.length === 0,
    );
    const held = idle
      ? Array.from({ length: items }, (_, at) => ({ uid: -100 - at, id: idle.id, paid: 0, memory: idle.memory }))
      : [];
    const holdings = { items: held, capacity: Math.max(1, items) };
    return withSeat(changed(this.table, { house }), STUDENT, { loadout, holdings, used: { count: used, last: null } });
  }

  /** Rehearses a table once, and keeps the result under a key. */
  private measured(key: string, ids: readonly string[], table: () => BlackjackState, lives = LIVES): Rehearsed {
    const play = (state: BlackjackState): Rehearsed =>
      rehearse(this.imagination, state, lives, lives === LIVES ? LIVES_AGED : 0);
    const bare = (): Rehearsed =>
      this.notes.find(
        `nothing for ${lives}`,
        () => [],
        () => play(this.table),
      );
    return this.notes.find(
      key,
      () => ids,
      () => comparedWith(withoutFaults(table(), play), bare()),
    );
  }

  /** Returns what a product does alone. */
  solo(id: string, setting?: Setting): Rehearsed {
    const key = setting ? `${id} ${setting.memory} ${setting.items} ${setting.used} ${setting.emptySlots}` : id;
    return this.measured(key, [id], () => this.holding([id], setting ?? USUAL_SETTING));
  }

  /** Returns what a house rule does to a player with no products. */
  rule(id: string): Outlook {
    return this.measured(id, [id], () => {
      const loadout = loadoutOf(this.controller.content, [{ id }], 0);
      const held = withSeat(this.table, STUDENT, { loadout: changed(loadout, { slots: [], rules: loadout.slots }) });
      return changed(held, { house: [{ id, since: 1, silenced: false }] });
    });
  }

  mixAt(state: BlackjackPublicState): ShoeMix {
    const composition = compositionOf(this.controller.table(state));
    const mix = this.mixes.get(composition) ?? mixOf(composition, cardCount(this.usual));
    this.mixes.set(composition, mix);
    return mix;
  }

  /** Returns what a product, which does `alone` with the usual shoe, does with another. */
  private withShoe(id: string, alone: Rehearsed, { surplus, trials }: ShoeMix): Outlook {
    let { wins, pay, losses, scale } = alone;
    pay += weighedSum(surplus, alone.leaning);
    if (trials.size > 0 && mindsShoe(this.controller.content.product(id).def)) {
      const usual = this.solo(id);
      for (const [trial, weight] of trials) {
        const tried = this.measured(`${id} ${trial}`, [id], () =>
          changed(this.holding([id], USUAL_SETTING), { composition: trialShoe(this.usual, trial) }),
        );
        wins += weight * (tried.wins - usual.wins);
        pay += weight * (tried.pay - usual.pay);
        losses += weight * (tried.losses - usual.losses);
        scale += weight * (tried.scale - usual.scale);
      }
    }
    return changed(alone, { wins, pay: Math.max(pay, Math.min(1, alone.pay)), losses, scale });
  }

  /**
   * Combines what each lasting product of a seat does alone, with a shoe. If it `mindsSetting`, each is rehearsed as it has
   * grown and with what it counts, which takes more rehearsals. It adds to `gained` the products that came up in them.
   */
  outlook(seat: Seat, muted: readonly number[], mix: ShoeMix, mindsSetting: boolean, gained: Set<string>): Outlook {
    const { content } = this.controller;
    const edge = Math.max(-0.5, Math.min(0.5, weighedSum(mix.surplus, this.rankWorths)));
    let outlook = changed(NO_PRODUCTS, { wins: 1 + edge, losses: 1 - edge });
    for (const item of inEffect(content, lastingCopies(seat.loadout), muted)) {
      const { def, memory } = content.product(item.id);
      const varies = mindsSetting && (def.reads.length > 0 || typeof memory === "number");
      const alone = this.solo(item.id, varies ? settingOf(def, item, seat) : undefined);
      for (const id of alone.gained) gained.add(id);
      outlook = followedBy(outlook, this.withShoe(item.id, alone, mix));
    }
    return outlook;
  }

  /** Returns how many times as well some products do together, on the same few rounds, as their figures alone would suggest. */
  synergy(ids: readonly string[]): Rehearsed {
    const briefly = (some: readonly string[]): Rehearsed =>
      this.measured(`briefly ${some}`, some, () => this.holding(some, USUAL_SETTING), LIVES_IN_COMPANY);
    const { content } = this.controller;
    const together = briefly(ids);
    const copies = inEffect(content, (playerSeat(this.holding(ids, USUAL_SETTING)) as Seat).loadout.slots);
    const apart = copies.reduce((sum, { id }) => followedBy(sum, briefly([id])), NO_PRODUCTS);
    const pay = together.pay / Math.max(0.01, apart.pay);
    return {
      ...together,
      ...NO_PRODUCTS,
      wins: together.wins / Math.max(0.01, apart.wins),
      pay,
      scale: pay,
      losses: together.losses / Math.max(0.01, apart.losses),
      cash: together.cash - apart.cash,
    };
  }
}
