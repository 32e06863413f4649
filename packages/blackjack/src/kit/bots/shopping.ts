import { type Choice, copyOf, type Seat } from "@boxman/engine";
import {
  attempt,
  type BotSeat,
  loadoutKey,
  type Mind,
  type Play,
  QuickShopper,
  remembered,
  Shopper,
} from "@boxman/engine/kit";
import { type BlackjackPublicState, type BlackjackState, playerSeat } from "../../state.ts";
import { likelyTargets } from "./aims.ts";
import type { Forecast } from "./forecast.ts";
import { isForShop } from "./moments.ts";
import { oddsOf } from "./outlook.ts";
import { PriceList, taken, usualTargets } from "./price-list.ts";

const SHOPPING = ["BUY_ITEM", "USE_ITEM", "SELL"];
/** A fresh shelf comes with every round anyway, so a reroll only brings it forward. */
const REROLL_HOPE = 1.01;
/** A stage's only shop is worth more of a search. */
const STAGE_REROLL_HOPE = 1.06;

/** Handles one bot's products: it answers choices, shops, makes lasting changes to the shoe, and reorders. */
export class Shopping {
  private readonly forecast: Forecast;
  private readonly seat: BotSeat<unknown>;
  private readonly imagine: () => BlackjackState;
  private orderedFor = "";

  constructor(forecast: Forecast, seat: BotSeat<unknown>, imagine: () => BlackjackState) {
    this.forecast = forecast;
    this.seat = seat;
    this.imagine = imagine;
  }

  *answer(): Play {
    yield* this.shopper().answer();
  }

  *shop(): Play {
    const shopper = this.shopper();
    yield* shopper.shop(SHOPPING, this.forecast.way);
    if (!this.forecast.isCareful) return yield* this.useByList(shopper);
    const { house, seats } = this.look();
    const key = `${house.map(({ id }) => id)} ${seats.map(({ loadout }) => loadoutKey(loadout, false))}`;
    if (key !== this.orderedFor) yield* this.shopper(true).reorder();
    this.orderedFor = key;
  }

  private readonly look = (): BlackjackPublicState => this.seat.known().state as BlackjackPublicState;

  private shopper(reorders = false): Shopper<BlackjackState> {
    const { forecast: rough, seat, imagine } = this;
    const { study, imagined, isCareful } = rough;
    const { controller } = study;
    const targets = new Map<string, string[]>();
    const mind: Mind<BlackjackState> = {
      controller,
      player: this.look().host as string,
      rough,
      // The planner reorders only for a bot with a second judge. For a purchase, that would take three times as long.
      careful: reorders ? rough : undefined,
      keepsItems: true,
      rerollHope: controller.rules.settings.shop.perStage ? STAGE_REROLL_HOPE : REROLL_HOPE,
      likely: ({ target }: Choice) =>
        target ? remembered(targets, target, () => this.likelyTargets(target)) : undefined,
      imagined,
      missed: new Map(),
    };
    return isCareful
      ? new Shopper(mind, seat, imagine)
      : new QuickShopper(mind, seat, imagine, new PriceList(rough, this.look));
  }

  /** Ranks the ranks and suits by what the player's own products would make of more of each. */
  private likelyTargets(kind: string): string[] {
    const { forecast } = this;
    const state = this.look();
    const mix = forecast.study.mixAt(state);
    return likelyTargets(forecast.study.controller.table(state), kind, (place) => {
      const surplus = mix.surplus.with(place, (mix.surplus[place] as number) + 1);
      return oddsOf(forecast.outlook(state, copyOf(mix, { surplus })));
    });
  }

  /** Uses each consumable that makes a lasting change, on the targets that served it best when it was tried alone. */
  private *useByList(shopper: Shopper<BlackjackState>): Play {
    const { study } = this.forecast;
    for (const { id, uid } of (playerSeat(this.look()) as Seat).holdings.items) {
      const { def } = study.controller.content.product(id);
      if (!isForShop(def)) continue;
      const state = this.look();
      const options = taken(study, id).aim.map(
        (at, place) => usualTargets(study, state, def.targets[place] as string)[at],
      );
      if (!(yield* attempt(this.seat, { type: "USE_ITEM", uid }))) continue;
      for (const option of options) yield* attempt(this.seat, { type: "CHOOSE", option });
      yield* shopper.answer();
    }
  }
}
