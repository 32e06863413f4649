import { type Action, copyOf, type Seat } from "@boxman/engine";
import { type Appraiser, gainedIn, highest, tryAction } from "@boxman/engine/kit";
import { currentStage, limitsOf, roundsLeft } from "../../run/stages.ts";
import { type BlackjackPublicState, type BlackjackState, playerSeat } from "../../state.ts";
import { likelyTargets } from "./aims.ts";
import type { Forecast } from "./forecast.ts";
import { isForShop } from "./moments.ts";
import { followedBy, NO_PRODUCTS, type Outlook, oddsAfter } from "./outlook.ts";
import { DISCOUNT, stagesAhead } from "./stage-forecast.ts";
import { STUDENT, type Study } from "./study.ts";

/** This is what taking a product does for a player who has none. */
interface Taken {
  readonly outlook: Outlook;
  /** If it is used at once, these are the places of its targets in the lists of likely ones. */
  readonly aim: readonly number[];
  readonly gained: readonly string[];
}

/** A booster is expected to multiply the winnings by this much. */
const BOOSTER_HOPE = 1.07;
/** A product is valued as it will have grown after this many rounds. */
const ROUNDS_OWNED = 8;
/** One more round in each stage is worth multiplying the winnings by this much. */
const ROUND_WORTH = 1.05;
/** A better shop shows in the winnings by this power of its own. */
const SHOP_SHARE = 0.6;
/** Losing a share of the bankroll is as bad as losing this many times that share of the winnings for one stage. */
const THRIFT = 1.5;
/** In a run without targets, this many rounds count as a stage. */
const ROUNDS_PER_STAGE = 8;

/** `later` is the share of a product's service that comes after this stage, when a better shop can help. */
function logWorthOf(outlook: Outlook, later = 1): number {
  const { power, extraRounds, harder } = outlook;
  const odds = oddsAfter(outlook, ROUNDS_OWNED) * power ** (SHOP_SHARE * later);
  return Math.log((odds * ROUND_WORTH ** extraRounds) / Math.sqrt(harder));
}

/** Lists the likely targets of a kind, for a player whose products favour no card. */
export function usualTargets({ controller, rankWorths }: Study, state: BlackjackPublicState, kind: string): string[] {
  return likelyTargets(controller.table(state), kind, (place) => rankWorths[place] ?? 0);
}

/** Gives a product to the study's player, who uses it at once if it makes a lasting change. */
function take(study: Study, id: string): Taken {
  const { controller } = study;
  const gained = new Set<string>();
  const play = (state: BlackjackState, action: Action): BlackjackState => {
    const applied = tryAction(controller, state, { ...action, player: STUDENT });
    for (const each of gainedIn(applied?.events ?? [])) gained.add(each);
    return applied?.state ?? state;
  };
  const { def } = controller.content.product(id);
  const held = play(copyOf(study.table, { rig: { draws: [] } }), { type: "GRANT_PRODUCT", productId: id });
  // Each target may be the first or the second of the likely ones.
  const aims = def.targets.reduce<number[][]>(
    (sofar) => sofar.flatMap((aim) => [0, 1].map((at) => [...aim, at])),
    [[]],
  );
  const results = (def.kind === "consumable" ? aims : [[]]).map((aim) => {
    const targets = aim.map((at, place) => usualTargets(study, held, def.targets[place] as string)[at] ?? "");
    const uid = (playerSeat(held) as Seat).holdings.items[0]?.uid;
    const state = def.kind === "consumable" ? play(held, { type: "USE_ITEM", uid, targets }) : held;
    const outlook = study.outlook(playerSeat(state) as Seat, [], study.mixAt(state), false, gained);
    if (!state.run?.stage) return { outlook, aim };
    // A product may have made the stage harder as it arrived.
    const [before, after] = [controller.table(study.table), controller.table(state)];
    const harder = Math.max(outlook.harder, currentStage(after).target / currentStage(before).target);
    return { outlook: copyOf(outlook, { harder, extraRounds: roundsLeft(after) - roundsLeft(before) }), aim };
  });
  const best = highest(results, ({ outlook }) => logWorthOf(outlook)) ?? { outlook: NO_PRODUCTS, aim: [] };
  return { ...best, gained: [...gained] };
}

export function taken(study: Study, id: string): Taken {
  return study.notes.find(
    `take ${id}`,
    () => [id],
    () => take(study, id),
  );
}

/** Values the products in one shop for a hasty bot, by what each would add to the outlook that the bot came in with. */
export class PriceList implements Appraiser {
  private readonly forecast: Forecast;
  private readonly look: () => BlackjackPublicState;
  private readonly state: BlackjackPublicState;
  private readonly outlook: Outlook;
  /** What is bought serves for this many stages, after discounting. */
  private readonly stages: number;
  /** The bot spends none of this much. */
  private readonly kept: number;

  /** `look` returns the table as it is now. */
  constructor(forecast: Forecast, look: () => BlackjackPublicState) {
    this.forecast = forecast;
    this.look = look;
    this.state = look();
    this.outlook = forecast.outlook(this.state);
    const table = forecast.study.controller.table(this.state);
    this.kept = forecast.way.reserve * limitsOf(table).minimum;
    const { rounds } = table.rules.settings.run;
    const roundsAhead = rounds > 0 ? rounds - this.state.played : Number.POSITIVE_INFINITY;
    const ahead = this.state.run?.stage ? stagesAhead(table) : roundsAhead / ROUNDS_PER_STAGE;
    this.stages = 1 + (forecast.way.foresight * (1 - DISCOUNT ** ahead)) / (1 - DISCOUNT);
  }

  worth(id: string): number {
    const { forecast, state, outlook } = this;
    const { study, imagined } = forecast;
    const { def } = study.controller.content.product(id);
    if (def.kind === "booster") return Math.log(BOOSTER_HOPE);
    if (def.kind === "consumable" && !isForShop(def)) {
      const value = forecast.itemValue(study.controller.table(state), id, oddsAfter(outlook, 0));
      return -this.costOf(playerSeat(state) as Seat, -value);
    }
    const alone = taken(study, id);
    for (const each of alone.gained) imagined.add(each);
    const later = 1 - 1 / this.stages;
    return logWorthOf(followedBy(outlook, alone.outlook), later) - logWorthOf(outlook, later);
  }

  cost(seat: Seat, id?: string): number {
    const { offers, rerollCost } = this.look().shop;
    const price = offers.find((offer) => offer.id === id)?.price ?? rerollCost;
    return price > 0 && seat.ledger.balance - price < this.kept ? Number.POSITIVE_INFINITY : this.costOf(seat, price);
  }

  private costOf({ ledger }: Seat, price: number): number {
    return (-THRIFT * Math.log1p(-Math.min(1, price / Math.max(1, ledger.balance)))) / this.stages;
  }
}
