import type { Action, Draws } from "@boxman/engine";
import type { Bot, BotStart } from "@boxman/engine/kit";
import type { BetId } from "../../bets/bet-id.ts";
import type { SkillInput } from "../../chips/skill.ts";
import type { CrapsRules, CrapsSettings } from "../../table/rules.ts";
import type { CrapsView } from "../../table/view.ts";
import { aimAt, throwAt } from "./aim.ts";
import { Appraiser } from "./appraiser.ts";
import { callBetsOn, cashIn, cautionOf, keepDiceMoving, levelUp, payingBets, placeBets } from "./betting.ts";
import { attempt, legal, type Play, type Seat } from "./moves.ts";
import { highest, Outlook } from "./outlook.ts";
import { Reading } from "./reading.ts";
import { pickProduct, shop, tidy, useItems } from "./shopping.ts";
import type { Style } from "./styles.ts";

/** A style is in the running if it starts at least this share as well as the best one. */
const CONTENDER = 0.5;
const NEWS = ["CHOOSE", "REROLL_SHOP"];
const STARTING = ["START_ROUND"];
const ROLLING = ["ROLL"];

/** What sets one bot apart from another. All of them take the core and the shooter chips, which are free. */
export interface Temper {
  readonly about: string;
  /** It plays one of these for the whole run. */
  styles(settings: CrapsSettings): readonly Style[];
  readonly levels: boolean;
  readonly shops: boolean;
}

/** One run by a bot. A view costs many moves' time, so it takes one only when there is something to decide. */
class Player {
  private readonly temper: Temper;
  private readonly draws: Draws;
  private readonly appraisers: readonly Appraiser[];
  private readonly seat: Seat;
  private readonly isSettled: boolean;
  private appraiser: Appraiser;
  private seen: Reading | undefined;
  private bets: readonly BetId[] = [];
  private caution: number | null = null;
  private aim: SkillInput | undefined;
  private ante = 0;

  constructor(temper: Temper, { content, rules: { settings }, draws, plan }: BotStart<CrapsRules>, seat: Seat) {
    this.temper = temper;
    this.draws = draws;
    this.seat = seat;
    this.appraisers = temper.styles(settings).map((style) => Appraiser.of(content, settings, style));
    this.isSettled = plan !== undefined;
    this.appraiser = this.appraisers[plan ?? 0] as Appraiser;
  }

  /** Which of its styles it plays. */
  get plan(): number {
    return this.appraisers.indexOf(this.appraiser);
  }

  private readonly look = (): Reading => {
    this.seen ??= new Reading(this.seat.view(), this.appraiser);
    return this.seen;
  };

  /** Called before each action is asked for, since the last one has changed the table. */
  forget(): void {
    this.seen = undefined;
  }

  *play(): Play<Action> {
    const { seat } = this;
    if (!this.isSettled) yield* this.chooseStyle();
    yield* this.takeStock();
    for (let newRound = false; ; ) {
      const news = seat.moves(NEWS);
      if (news.length > 0 && (news[0]?.action.type === "CHOOSE" || this.look().run.ante !== this.ante)) {
        yield* this.takeStock();
        continue;
      }
      const [start] = seat.moves(STARTING);
      if (start?.enabled) {
        yield start.action;
        newRound = yield* this.prepareRound();
        continue;
      }
      yield* placeBets(seat, this.bets, this.caution);
      if (newRound) yield* callBetsOn(seat);
      newRound = false;
      const [roll] = seat.moves(ROLLING);
      if (roll?.enabled)
        yield this.aim
          ? { type: "ROLL", player: roll.action.player, skillInput: throwAt(this.aim, this.draws) }
          : roll.action;
      // A product may have asked a question in answer to a bet.
      else if (seat.moves(["CHOOSE"]).length === 0 && !(yield* keepDiceMoving(seat))) return { type: "LEAVE_TABLE" };
    }
  }

  /** What a round that has just started calls for. Says whether it is still the same blind's. */
  private *prepareRound(): Play<boolean> {
    const { seat, look } = this;
    // The fire bet is open only to a new shooter. Any other round changes too little to be worth a view.
    if (this.caution !== null || legal(seat, "PLACE_BET", { betId: "fire" })) {
      while (yield* cashIn(seat, look()));
      if (look().run.ante !== this.ante) return false;
      if (this.temper.shops && look().run.sevenOutsLeft === 1) yield* useItems(seat, look);
      if (look().run.ante !== this.ante) return false;
      yield* this.invest();
    }
    return true;
  }

  /** Takes the core that suits a style best, for any one of the styles that start well. */
  private *chooseStyle(): Play {
    const cores = this.offered();
    const { bettor, maxBet } = this.look();
    const starts = this.appraisers.map((appraiser) => {
      const held = bettor.slots.map(({ id }) => appraiser.appraise(id));
      const startWith = (ids: readonly string[]): number => {
        const others = ids.map((id) => appraiser.appraise(id));
        // Levels cost more as they rise, so what a budget can make of several lines grows as their hypotenuse.
        const prospects = new Outlook(appraiser, others, {}, maxBet).prospects(held);
        return Math.hypot(...prospects.map(({ line, perLevel }) => (line.level ? perLevel : 0)));
      };
      const core = highest(cores, (id) => startWith([id]));
      return { appraiser, core: core?.item, start: core?.score ?? startWith([]) };
    });
    const top = Math.max(...starts.map(({ start }) => start));
    const contenders = starts.filter(({ start }) => start >= CONTENDER * top);
    const { appraiser, core } = contenders[this.draws.below(contenders.length)] as (typeof starts)[number];
    this.appraiser = appraiser;
    this.forget();
    if (core) yield* attempt(this.seat, "CHOOSE", { option: core });
  }

  /** The products that a pending choice offers. */
  private offered(): string[] {
    const options = this.seat.moves(["CHOOSE"]).filter(({ enabled }) => enabled);
    return options.map(({ action }) => String(action.option)).filter((id) => this.appraiser.content.products.has(id));
  }

  /** What a new blind calls for. Any choice but one of chips takes its first answer: after a win, to cash out. */
  private *takeStock(): Play {
    const { seat, look } = this;
    const offered = this.offered();
    if (offered.length > 0) yield* pickProduct(seat, look(), offered);
    else if (!(yield* attempt(seat, "CHOOSE"))) yield* attempt(seat, "CANCEL_CHOICE");
    this.ante = look().run.ante;
    if (this.temper.shops) {
      yield* shop(seat, look);
      yield* useItems(seat, look);
    }
    yield* tidy(seat, look());
    yield* this.invest();
    const { skills } = look().view;
    this.aim = skills.length > 0 ? aimAt(skills.flatMap(({ windows }) => windows)) : undefined;
  }

  private *invest(): Play {
    if (this.temper.levels) yield* levelUp(this.seat, this.look());
    this.bets = payingBets(this.look());
    this.caution = cautionOf(this.look());
  }
}

export function player(temper: Temper): Bot<CrapsRules, CrapsView> {
  return {
    about: temper.about,
    sit(start) {
      let now: Seat;
      const run = new Player(temper, start, {
        view: () => now.view(),
        moves: (types, subjects) => now.moves(types, subjects),
      });
      const actions = run.play();
      return {
        next(seat) {
          now = seat;
          run.forget();
          return actions.next().value;
        },
        plan: () => run.plan,
      };
    },
  };
}
