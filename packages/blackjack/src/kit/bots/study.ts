import { type Loadout, type Owned, possessions, type Seat } from "@boxman/engine";
import {
  changed,
  imaginedSeed,
  inEffect,
  lastingCopies,
  loadoutOf,
  Notebook,
  quietTurn,
  remembered,
  SOLO_SLOTS,
  withoutFaults,
  withSeat,
} from "@boxman/engine/kit";
import { type CardCode, DECK, faceOf, RANKS } from "../../round/cards.ts";
import { type Composition, cardCount, usualComposition } from "../../round/composition.ts";
import type { BlackjackRules } from "../../rules.ts";
import { netAssets } from "../../run/assets.ts";
import { openPosition, settleDuePositions } from "../../run/finance.ts";
import { limitsOf, newStage } from "../../run/stages.ts";
import { type BlackjackState, liveRound, playerSeat } from "../../state.ts";
import { afterAction } from "../../table/after-action.ts";
import { payRound } from "../../table/showdown.ts";
import { compositionOf } from "../../table/shuffling.ts";
import { pipsOf } from "../basic-strategy.ts";
import { type Controller, dealImagined, imaginedCards, imagineTable, playImagined } from "./imagined-hands.ts";
import { mindsMarks } from "./items.ts";
import { Lookahead } from "./lookahead.ts";
import { type Outlook, rehearse, type Takings } from "./rehearsal.ts";

const STUDENT = "student";
const SOLO_LIVES = 20;
const CAREFUL_LIVES = 5;
/** To see what a value does, a shoe is given this share of its size again in cards of that value. */
const ENRICHED = 0.5;
/** Products are studied with wins that pay this many times what a loss costs, as they do once a run is under way. */
const USUAL_ODDS = 1.25;
const ITEM_ROUNDS = 18;
const ITEM_SAMPLES = 6;
/** A consumable is kept for the best of about this many rounds. */
const ITEM_PATIENCE = 3;
/** To see what a mark does, it is put on every card of these ranks. */
const MARKED_RANKS = ["3", "7", "9", "K"];
const ITEMS_USED = 2;
const INVESTMENTS = 30;
const LONGEST_TERM = 20;

/** This is how much more an edited shoe wins and loses than the usual one, and the share of it that has each mark. */
interface ShoeEffect extends Takings {
  readonly marks: ReadonlyMap<string, number>;
}

const studies = new WeakMap<BlackjackRules, Study>();

/**
 * Holds what bots have learnt of one profile at a table of their own, such as what each product does alone. Nothing here
 * depends on any run, so one study serves them all.
 */
export class Study {
  private readonly controller: Controller;
  private readonly table: BlackjackState;
  private readonly stake: number;
  private readonly usual: Composition;
  private readonly shoes = new WeakMap<Composition, ShoeEffect>();
  private readonly notes: Notebook;
  private readonly returns = new Map<string, number>();

  static of(controller: Controller): Study {
    const study = studies.get(controller.rules) ?? new Study(controller);
    studies.set(controller.rules, study);
    return study;
  }

  private constructor(controller: Controller) {
    this.controller = controller;
    this.notes = new Notebook(controller.content, "blackjack");
    const opened = controller.open({ seed: imaginedSeed(0) }, STUDENT, "free");
    if (!opened.ok) throw new RangeError(opened.message);
    const { rounds, target, decks } = controller.rules.settings.run;
    const played = Math.floor(rounds / 4);
    const begun = changed(opened.state, { played, ...(decks > 0 && { composition: usualComposition(decks) }) });
    const stage = target > 0 && { stage: newStage(controller.table(begun), 1) };
    const state = changed(begun, { run: { ended: null, reached: [], seenRules: [], finalAssets: 0, ...stage } });
    this.usual = compositionOf(controller.table(state));
    this.stake = limitsOf(controller.table(state)).maximum;
    this.table = withSeat(state, STUDENT, { ledger: { balance: 10 * this.stake, positions: [] } });
  }

  private holding(items: readonly Pick<Owned, "id">[]): BlackjackState {
    const { content } = this.controller;
    return withSeat(this.table, STUDENT, { loadout: loadoutOf(content, items, SOLO_SLOTS) });
  }

  /** Where stages have targets, a product is tried as if a run were under way, with a house rule that does no harm. */
  private underWay(state: BlackjackState): BlackjackState {
    if (!state.run?.stage) return state;
    const house = [...this.controller.content.rules.keys()].slice(0, 1).map((id) => ({ id, since: 1, silenced: true }));
    return withSeat(changed(state, { house }), STUDENT, { used: { count: ITEMS_USED, last: null } });
  }

  /** Returns what a product does alone, or with no id what a player with no products does. */
  solo(id: string): Outlook {
    return this.notes.find(
      id,
      () => (id ? [id] : []),
      () =>
        withoutFaults(this.underWay(this.holding(id ? [{ id }] : [])), (state) =>
          rehearse(this.controller, state, SOLO_LIVES, USUAL_ODDS),
        ),
    );
  }

  /** Returns what a player with no products wins and loses when a shoe has many more cards of one value. */
  private richIn(value: number): Takings {
    return this.notes.find(
      `rich in ${value}`,
      () => [],
      () => {
        const { usual } = this;
        const card = DECK.find((each) => pipsOf(each) === value) as CardCode;
        const composition = { ...usual, [card]: (usual[card] ?? 0) + Math.round(cardCount(usual) * ENRICHED) };
        return rehearse(this.controller, changed(this.table, { composition }), SOLO_LIVES, USUAL_ODDS);
      },
    );
  }

  /** Returns what a product does alone on a shoe with these shares of marked cards. */
  private withMarks(id: string, marks: ShoeEffect["marks"]): Outlook {
    const plain = this.solo(id);
    if (marks.size === 0 || !mindsMarks(this.controller.content.product(id).def)) return plain;
    const sum = { ...plain };
    for (const [mark, share] of marks) {
      const marked = this.notes.find(
        `${id} with ${mark}`,
        () => [id],
        () => {
          const withMark = (card: CardCode): string =>
            MARKED_RANKS.includes(faceOf(card).rank) ? `${card}:${mark}` : card;
          const composition = Object.fromEntries(DECK.map((card) => [withMark(card), this.usual[card]]));
          return withoutFaults(changed(this.underWay(this.holding([{ id }])), { composition }), (state) =>
            rehearse(this.controller, state, SOLO_LIVES, USUAL_ODDS),
          );
        },
      );
      const weight = (share * RANKS.length) / MARKED_RANKS.length;
      for (const name of ["won", "lost", "scale"] as const)
        sum[name] = Math.max(plain[name] / 4, sum[name] + weight * (marked[name] - plain[name]));
    }
    return sum;
  }

  /** Judges an edited shoe by the share of each value in it. */
  private shoeEffect(composition: Composition): ShoeEffect {
    const known = this.shoes.get(composition);
    if (known) return known;
    const bare = this.solo("");
    const effect = { won: 0, lost: 0, marks: new Map<string, number>() };
    const surplus = new Map<number, number>();
    const shoes = [
      [composition, 1],
      [this.usual, -1],
    ] as const;
    for (const [shoe, sign] of shoes) {
      const size = cardCount(shoe);
      for (const [card, copies = 0] of Object.entries(shoe)) {
        const value = pipsOf(card as CardCode);
        surplus.set(value, (surplus.get(value) ?? 0) + (sign * copies) / size);
        const { mark } = faceOf(card as CardCode);
        // A high card is in more of the hands that win.
        if (mark) effect.marks.set(mark, (effect.marks.get(mark) ?? 0) + (copies / size) * (0.75 + value / 28));
      }
    }
    for (const [value, share] of surplus) {
      const rich = this.richIn(value);
      const weight = (share * (1 + ENRICHED)) / ENRICHED;
      effect.won += weight * (rich.won - bare.won);
      effect.lost += weight * (rich.lost - bare.lost);
    }
    this.shoes.set(composition, effect);
    return effect;
  }

  /** Returns how many times as much a player with no products wins and loses under a house rule. */
  ruleEffect(id: string): Takings {
    const { won, lost } = this.notes.find(
      id,
      () => (id ? [id] : []),
      () => {
        const { loadout } = playerSeat(this.holding([{ id }])) as Seat;
        const held = withSeat(this.table, STUDENT, { loadout: changed(loadout, { slots: [], rules: loadout.slots }) });
        const house = [{ id, since: 1, silenced: false }];
        return withoutFaults(changed(held, { house }), (state) =>
          rehearse(this.controller, state, SOLO_LIVES, USUAL_ODDS),
        );
      },
    );
    return { won: won / this.solo("").won, lost: lost / this.solo("").lost };
  }

  /**
   * Rehearses a whole loadout as it stands. That takes only a few dozen rounds, so the luck of their cards is taken out
   * by comparing them with the same rounds played with no products.
   */
  carefulOutlook(state: BlackjackState, odds: number): Outlook {
    const play = (table: BlackjackState, at = USUAL_ODDS): Outlook =>
      rehearse(this.controller, table, CAREFUL_LIVES, at);
    // The hands are played at the loadout's own odds, so that the stakes allow for all its doubling and splitting.
    const outlook = withoutFaults(state, (table) => play(table, odds));
    const sampled = this.notes.find(
      `on ${state.seed}`,
      () => [],
      () => play(changed(this.table, { seed: state.seed })),
    );
    const bare = this.solo("");
    return {
      ...outlook,
      won: (outlook.won * bare.won) / sampled.won,
      lost: (outlook.lost * bare.lost) / sampled.lost,
      cash: outlook.cash + bare.cash - sampled.cash,
    };
  }

  /** Combines what each lasting product of a loadout does alone. */
  roughOutlook(loadout: Loadout, muted: readonly number[], composition: Composition | undefined): Outlook {
    const bare = this.solo("");
    const sum = { ...bare, gained: [...bare.gained] };
    const shoe = composition && this.shoeEffect(composition);
    if (shoe) {
      sum.won = Math.max(bare.won / 4, sum.won + shoe.won);
      sum.lost = Math.max(bare.lost / 4, sum.lost + shoe.lost);
    }
    for (const { id } of inEffect(this.controller.content, lastingCopies(loadout), muted)) {
      const solo = shoe ? this.withMarks(id, shoe.marks) : this.solo(id);
      sum.won = sum.won * solo.scale + solo.won - solo.scale * bare.won;
      sum.lost *= solo.lost / bare.lost;
      sum.cash += solo.cash - bare.cash;
      sum.power *= solo.power / bare.power;
      sum.rescue += solo.rescue;
      sum.extraRounds += solo.extraRounds;
      sum.harder *= solo.harder;
      sum.prizes += solo.prizes;
      if (solo.gained.length > bare.gained.length) sum.gained.push(...solo.gained);
    }
    return sum;
  }

  /** Returns what a consumable adds to a round, in opening stakes, if it is kept for a good moment. */
  itemWorth(id: string, imagined: Set<string>): number {
    const { worth, gained } = this.notes.find(
      `use ${id}`,
      () => [id],
      () => {
        const seen = new Set<string>();
        const [item] = loadoutOf(this.controller.content, [{ id }], 0).slots as [Owned];
        const table = withSeat(this.table, STUDENT, { holdings: { items: [item], capacity: 1 } });
        const gains = withoutFaults(table, (state) =>
          Array.from({ length: ITEM_ROUNDS }, (_, round) => this.bestGain(state, round, seen)),
        );
        const best = gains.sort((a, b) => b - a).slice(0, ITEM_ROUNDS / ITEM_PATIENCE);
        return { worth: best.reduce((sum, gain) => sum + gain, 0) / best.length / this.stake, gained: [...seen] };
      },
    );
    for (const each of gained) imagined.add(each);
    return worth;
  }

  /** Tries the consumable that a table holds before one deal, after it, and after a card more. */
  private bestGain(state: BlackjackState, round: number, imagined: Set<string>): number {
    const { controller } = this;
    const [item] = possessions(playerSeat(state) as Seat);
    const cards = imaginedCards(controller.table(state), state.seed, round);
    const turn = quietTurn(controller, changed(state, { shoe: { cards, next: 0, known: 0 } }));
    dealImagined(turn, STUDENT, this.stake);
    afterAction(turn);
    const dealt = turn.finish();
    const drawn = controller.apply(dealt, { type: "HIT", player: STUDENT });
    const bust = drawn.ok && drawn.state.round?.phase === "busted" ? [drawn.state] : [];
    const gains = [state, ...[dealt, ...bust].filter((each) => liveRound(each))].map((moment) => {
      const known = controller.seatState(moment, STUDENT);
      const tables = Array.from({ length: ITEM_SAMPLES }, (_, sample) =>
        imagineTable(controller, known, imaginedSeed(1), round * ITEM_SAMPLES + sample),
      );
      return (item && new Lookahead(controller, tables, this.stake, USUAL_ODDS, imagined).bestUse(item)?.gain) ?? 0;
    });
    return Math.max(0, ...gains);
  }

  /** Returns what an investment gains in the mean, as a share of what is put in. */
  returnOn(id: string): number {
    return remembered(this.returns, id, () =>
      withoutFaults(this.table, (state) => {
        let profit = 0;
        for (let sample = 0; sample < INVESTMENTS && !state.benched.includes(id); sample++) {
          const turn = quietTurn(this.controller, changed(state, { seed: imaginedSeed(sample) }));
          openPosition(turn, STUDENT, turn.content.product(id), this.stake);
          for (let round = 0; round < LONGEST_TERM && turn.seat(STUDENT).ledger.positions.length > 0; round++) {
            turn.state.shoe = { cards: imaginedCards(turn, turn.state.seed, round), next: 0, known: 0 };
            dealImagined(turn, STUDENT, 2);
            payRound(turn, STUDENT, playImagined(turn, STUDENT, 1));
            turn.state.played++;
            profit -= netAssets(turn.state);
            settleDuePositions(turn, STUDENT);
            profit += netAssets(turn.state);
          }
        }
        return profit / INVESTMENTS / this.stake;
      }),
    );
  }
}
