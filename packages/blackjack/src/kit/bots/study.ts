import { type Content, copyOf, type Owned, type Seat } from "@boxman/engine";
import {
  imaginedSeed,
  inEffect,
  lastingCopies,
  loadoutOf,
  Notebook,
  withoutFaults,
  withSeat,
} from "@boxman/engine/kit";
import { RANKS } from "../../round/cards.ts";
import { type Composition, cardCount, usualComposition } from "../../round/composition.ts";
import type { BlackjackRules } from "../../rules.ts";
import { limitsOf, newStage } from "../../run/stages.ts";
import type { BlackjackPublicState, BlackjackState } from "../../state.ts";
import { compositionOf } from "../../table/shuffling.ts";
import { type Chances, lowValue, roundWorth, USUAL_CHANCES, VALUES } from "../solved-strategy.ts";
import { type Controller, Imagination } from "./imagination.ts";
import { mindsShoe } from "./moments.ts";
import { followedBy, NO_PRODUCTS, type Outlook, PLAIN_TAKINGS } from "./outlook.ts";
import { Races } from "./race.ts";
import { comparedWith, type Rehearsed, rehearse } from "./rehearsal.ts";
import { mixOf, type ShoeMix, trialShoe, weighedSum } from "./shoe-mix.ts";

export const STUDENT = "student";
/**
 * A hasty rehearsal is for this many lives, and a careful one for more. If that shows that other hands win, the luck of the
 * cards no longer cancels out, so it is made longer still.
 */
const LIVES = { hasty: 12, careful: 20, longest: 80 };
const LIVES_AGED = 4;
/** What a rank does for a player is worked out at these odds. */
const RANK_ODDS = 3;

/** These are the things about a player that can change what one of their products does. */
interface Setting {
  readonly memory: number | undefined;
  readonly items: number;
  readonly used: number;
  readonly emptySlots: number;
  /** These products change its chances. */
  readonly lucky: readonly string[];
}

const USUAL_SETTING: Setting = { memory: undefined, items: 1, used: 2, emptySlots: 0, lucky: [] };

/** Returns the parts of a seat that matter to one of its copies, with the usual values for the rest. */
function settingOf(content: Content, { id, memory }: Owned, { holdings, loadout, used }: Seat): Setting {
  const { reads, knobs } = content.product(id).def;
  const hasChance = Object.values(knobs).some(({ unit }) => unit === "chance");
  return {
    // A number is a count that lasts. Any other memory is taken to be about the last round or two.
    memory: typeof memory === "number" ? memory : undefined,
    items: reads.includes("items") ? holdings.items.length : USUAL_SETTING.items,
    used: USUAL_SETTING.used + (reads.includes("used") ? (used?.count ?? 0) : 0),
    // One more slot is expected to be filled soon.
    emptySlots: reads.includes("neighbours") ? Math.max(0, loadout.capacity - loadout.slots.length - 1) : 0,
    lucky: hasChance
      ? lastingCopies(loadout).flatMap((item) => (content.product(item.id).def.luck ? item.id : []))
      : [],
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
    const begun = copyOf(opened.state, { played, ...(decks > 0 && { composition: usualComposition(decks) }) });
    const stage = target > 0 && { stage: newStage(controller.table(begun), 1) };
    const state = copyOf(begun, { run: { ended: null, reached: [], seenRules: [], finalAssets: 0, ...stage } });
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

  /** Returns the study's table with a product in a setting, and with a house rule that does nothing but can be counted. */
  private holding(id: string, { memory, items, used, emptySlots, lucky }: Setting): BlackjackState {
    const { content } = this.controller;
    const copies = [id, ...lucky].map((each) => ({ id: each }));
    const fresh = loadoutOf(content, copies, copies.length + emptySlots);
    const slots = fresh.slots.map((item) => (item.id === id && memory !== undefined ? { ...item, memory } : item));
    const house = [...content.rules.keys()].slice(0, 1).map((rule) => ({ id: rule, since: 1, silenced: true }));
    // An item that lists no phases cannot save a bust, so play never waits for it.
    const idle = content.enabled.find(({ def }) => def.kind === "consumable" && def.usePhases.length === 0);
    const held = idle ? loadoutOf(content, Array(items).fill({ id: idle.id }), 0).slots : [];
    return withSeat(copyOf(this.table, { house }), STUDENT, {
      loadout: copyOf(fresh, { slots }),
      holdings: {
        items: held.map((item) => ({ ...item, uid: item.uid - slots.length })),
        capacity: Math.max(1, items),
      },
      used: { count: used, last: null },
    });
  }

  /** Rehearses a table with some products once, and keeps the result under a key. */
  private measured(key: string, ids: () => string[], table: () => BlackjackState, isCareful: boolean): Rehearsed {
    const measure = (lives: number): Rehearsed => {
      const play = (state: BlackjackState): Rehearsed => rehearse(this.imagination, state, lives, LIVES_AGED);
      const bare = this.notes.find(
        `nothing for ${lives}`,
        () => [],
        () => play(this.table),
      );
      return comparedWith(withoutFaults(table(), play), bare);
    };
    if (!isCareful) return this.notes.find(key, ids, () => measure(LIVES.hasty));
    return this.notes.find(`${key} with care`, ids, () => {
      const first = measure(LIVES.careful);
      return first.wins === 1 ? first : measure(LIVES.longest);
    });
  }

  /** Returns what a product does alone. With a setting it is rehearsed with care. */
  private solo(id: string, setting?: Setting): Rehearsed {
    const { memory, items, used, emptySlots, lucky } = setting ?? USUAL_SETTING;
    return this.measured(
      setting ? `${id} ${memory} ${items} ${used} ${emptySlots} ${lucky}` : id,
      () => [id, ...lucky],
      () => this.holding(id, setting ?? USUAL_SETTING),
      setting !== undefined,
    );
  }

  /** Returns what a house rule does to a player with no products. */
  rule(id: string, isCareful: boolean): Outlook {
    const table = (): BlackjackState => {
      const loadout = loadoutOf(this.controller.content, [{ id }], 0);
      const held = withSeat(this.table, STUDENT, { loadout: copyOf(loadout, { slots: [], rules: loadout.slots }) });
      return copyOf(held, { house: [{ id, since: 1, silenced: false }] });
    };
    return this.measured(id, () => [id], table, isCareful);
  }

  mixAt(state: BlackjackPublicState): ShoeMix {
    const composition = compositionOf(this.controller.table(state));
    const mix = this.mixes.get(composition) ?? mixOf(composition, cardCount(this.usual));
    this.mixes.set(composition, mix);
    return mix;
  }

  /** Returns what a product, which does `alone` with the usual shoe, does with another. */
  private withShoe(id: string, alone: Rehearsed, { surplus, trials }: ShoeMix, isCareful: boolean): Outlook {
    let { wins, pay, losses, scale } = alone;
    pay += weighedSum(surplus, alone.leaning);
    if (trials.size > 0 && mindsShoe(this.controller.content.product(id).def)) {
      const usual = this.solo(id, isCareful ? USUAL_SETTING : undefined);
      for (const [trial, weight] of trials) {
        const composition = (): Composition => trialShoe(this.usual, trial);
        const table = (): BlackjackState => copyOf(this.holding(id, USUAL_SETTING), { composition: composition() });
        const tried = this.measured(`${id} ${trial}`, () => [id], table, isCareful);
        wins += weight * (tried.wins - usual.wins);
        pay += weight * (tried.pay - usual.pay);
        losses += weight * (tried.losses - usual.losses);
        scale += weight * (tried.scale - usual.scale);
      }
    }
    // A straight line from the trial shoes can go too far for a shoe that is beyond them.
    return copyOf(alone, {
      wins: Math.max(wins, alone.wins / 2),
      pay: Math.max(pay, Math.min(1, alone.pay)),
      losses: Math.max(losses, alone.losses / 4),
      scale,
    });
  }

  /**
   * Combines what each lasting product of a seat does alone, with a shoe. With care, each is rehearsed for longer, as it has
   * grown and with what it counts. The products that came up in the rehearsals are added to `gained`.
   */
  outlook(seat: Seat, muted: readonly number[], mix: ShoeMix, isCareful: boolean, gained: Set<string>): Outlook {
    const { content } = this.controller;
    const edge = Math.max(-0.5, Math.min(0.5, weighedSum(mix.surplus, this.rankWorths)));
    let outlook = copyOf(NO_PRODUCTS, { wins: 1 + edge, losses: 1 - edge });
    for (const item of inEffect(content, lastingCopies(seat.loadout), muted)) {
      const alone = this.solo(item.id, isCareful ? settingOf(content, item, seat) : undefined);
      for (const id of alone.gained) gained.add(id);
      outlook = followedBy(outlook, this.withShoe(item.id, alone, mix, isCareful));
    }
    return outlook;
  }
}
