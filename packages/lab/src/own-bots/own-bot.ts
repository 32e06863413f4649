import { inspect } from "node:util";
import {
  type Action,
  BoxmanError,
  deepFreeze,
  type GameController,
  HookDraws,
  isRecord,
  NO_LUCK,
  type Rng,
  Stream,
} from "@boxman/engine";
import type { Bot, BotSeat, BotStart, BotTable, GameKit, OwnBot, SeatedBot } from "@boxman/engine/kit";
import { type BotFile, botLoader, withinTime } from "@boxman/packs/load-bot";
import { PLAYER } from "../runs/play-stage.ts";
import { Adviser } from "./adviser.ts";
import { legalAction } from "./legal.ts";

const USUAL_SECONDS = 10;
const MOST_SECONDS = 3600;

interface Surroundings {
  readonly kit: GameKit;
  readonly name: string;
  readonly load: () => unknown;
  builtIn(name: string | undefined): [name: string, bot: Bot];
  /** Built-in bots think on this quiet controller, which is faster than the one that the user's bot plays at. */
  readonly quiet: GameController;
}

/** Plays one run for a user's bot. It shows the bot only what a player sees, and explains whatever the bot does wrong. */
class OwnRun implements Bot {
  readonly about: string;
  private readonly around: Surroundings;
  private readonly seed: string;
  private readonly rng: Rng;
  private readonly own: OwnBot;
  private readonly advisers = new Map<string, Adviser>();

  constructor(around: Surroundings, seed: string) {
    this.about = around.name;
    this.around = around;
    this.seed = seed;
    this.rng = new HookDraws(new Stream(seed, "own-bot")).begin(NO_LUCK, Infinity);
    this.own = this.checked(this.call(USUAL_SECONDS, around.load, "as its file was loaded"));
  }

  sit(start: BotStart<unknown>): SeatedBot<unknown> {
    const { quiet } = this.around;
    const quietly = { rules: quiet.rules, content: quiet.content, controller: quiet };
    const forAdvisers = { ...start, ...quietly };
    for (const adviser of this.advisers.values()) adviser.stand();
    return {
      next: (seat) => {
        const table = this.tableFor(forAdvisers, seat);
        const during = `in the run with seed "${this.seed}"`;
        const action = this.checkedAction(
          this.call(this.own.seconds ?? USUAL_SECONDS, () => this.own.next(table), during),
        );
        for (const adviser of this.advisers.values()) adviser.note(action);
        return action;
      },
    };
  }

  private tableFor(start: BotStart<unknown>, seat: BotSeat<unknown>): BotTable<unknown> {
    let view: unknown;
    return {
      you: PLAYER,
      rng: this.rng,
      get view() {
        view ??= deepFreeze(seat.view());
        return view;
      },
      moves: (...types) => seat.moves(types.length > 0 ? types.map(this.knownType) : undefined),
      legal: (type, fields) => legalAction(seat, this.knownType(type), fields),
      ask: (name) => ({ ...this.adviser(name).advise(start, seat) }),
      card: (id) => start.content.products.get(id)?.card,
    };
  }

  /** A misspelt type would otherwise just seem never to be legal. */
  private readonly knownType = (type: string): string => {
    const { actions, name } = this.around.kit.game;
    const listed = Object.keys(actions).filter((each) => "candidates" in (actions[each] as object));
    if (listed.includes(type)) return type;
    throw new BoxmanError("UNKNOWN_ACTION", `${name} has no move ${type}. Its moves are ${listed.join(", ")}.`);
  };

  private adviser(asked: string | undefined): Adviser {
    const [name, bot] = this.around.builtIn(asked);
    if (!this.advisers.has(name)) this.advisers.set(name, new Adviser(bot));
    return this.advisers.get(name) as Adviser;
  }

  /** Runs some of the bot's code. The stack of an error is passed on, so that the caller can find the line. */
  private call(seconds: number, work: () => unknown, when: string): unknown {
    const { name } = this.around;
    let output: unknown;
    let finished: true | undefined;
    try {
      finished = withinTime(seconds * 1000, () => {
        output = work();
        return true;
      });
    } catch (error) {
      throw new BoxmanError(
        "BOT_THREW",
        `${name} threw ${when}: ${error instanceof Error ? error.stack : inspect(error)}`,
      );
    }
    if (finished) return output;
    const advice = "If it is slow and not stuck, give it more with `seconds` in defineBot.";
    throw new BoxmanError("BOT_TOO_SLOW", `${name} gave no answer in ${seconds} s ${when}. ${advice}`);
  }

  private checked(exported: unknown): OwnBot {
    const { name, kit } = this.around;
    const refuse = (problem: string): BoxmanError => new BoxmanError("INVALID_BOT", `${name} ${problem}`);
    if (!isRecord(exported) || typeof exported.next !== "function" || typeof exported.game !== "string")
      throw refuse("does not export a bot. End it with: export default defineBot({ game, next });");
    const { game, seconds = USUAL_SECONDS } = exported;
    if (game !== kit.game.id) throw refuse(`plays ${game}, not ${kit.game.id}. Add --game ${game}.`);
    if (!(typeof seconds === "number" && seconds > 0 && seconds <= MOST_SECONDS))
      throw refuse(`must have seconds above 0 and at most ${MOST_SECONDS}.`);
    return exported as unknown as OwnBot;
  }

  private checkedAction(output: unknown): Action {
    const problem = `In the run with seed "${this.seed}", ${this.around.name} returned`;
    if (!isRecord(output) || typeof output.type !== "string") {
      const hint = isRecord(output) && "action" in output ? "Return the move's action." : "It must return an action.";
      throw new BoxmanError("INVALID_ACTION", `${problem} ${inspect(output, { breakLength: Infinity })}. ${hint}`);
    }
    // A table with granted products would also take the actions that force dice and cards, which are never listed.
    const rule = this.around.kit.game.actions[output.type];
    if (rule && !("candidates" in rule))
      throw new BoxmanError("FORBIDDEN_ACTION", `${problem} ${output.type}, which is not one of a player's moves.`);
    return output as Action;
  }
}

/** Returns a function that makes a user's bot for the run with a seed. */
export function ownBots(file: BotFile, game: Omit<Surroundings, "name" | "load">): (seed: string) => Bot {
  const around = { ...game, name: file.name, load: botLoader(file) };
  return (seed) => new OwnRun(around, seed);
}
