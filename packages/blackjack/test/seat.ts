import { DEFAULT_REGISTRY } from "@boxman/catalog";
import {
  type Action,
  admitProduct,
  type GameController,
  type Mode,
  type Move,
  type PlayerView,
  type Profile,
  Stream,
} from "@boxman/engine";
import { type Bot, botSeat, botStart } from "@boxman/engine/kit";
import {
  type BlackjackEvent,
  type BlackjackRules,
  type BlackjackState,
  type BlackjackView,
  blackjack,
  blackjackEvents,
} from "../src/index.ts";

export const PLAYER = "Ann";

export type Controller = GameController<BlackjackState, BlackjackRules, BlackjackView>;

/**
 * Makes a controller. The keys of `settings` leave out the game's name, and `products` are added as the pack `test`.
 */
export function controllerWith(settings: Profile = {}, products: readonly object[] = []): Controller {
  const profile = Object.fromEntries(Object.entries(settings).map(([key, value]) => [`blackjack.${key}`, value]));
  const added = products.map((product) => admitProduct(blackjack, "test", product));
  return blackjack.controller({ ...DEFAULT_REGISTRY, products: [...DEFAULT_REGISTRY.products, ...added] }, profile);
}

export const STANDARD = controllerWith();

const fullId = (name: string): string => (name.includes("/") ? name : `blackjack/${name}`);

interface SeatOptions {
  readonly controller?: Controller;
  readonly mode?: Mode;
  readonly seed?: string;
  readonly rigged?: boolean;
}

/** Seats one player at a table for a test. Its actions throw if they are refused; use `refusal` to expect that. */
export class TestSeat {
  readonly controller: Controller;
  readonly events: BlackjackEvent[] = [];
  state: BlackjackState;

  constructor({ controller = STANDARD, mode = "free", seed = "test", rigged = true }: SeatOptions = {}) {
    this.controller = controller;
    this.state = controller.initialState({ seed, rigged });
    for (const action of controller.game.authority.opening(PLAYER, mode)) this.send(action);
  }

  get shown(): PlayerView<BlackjackView> {
    return this.controller.view(this.state, PLAYER);
  }

  get view(): BlackjackView {
    return this.controller.gameView(this.state, PLAYER);
  }

  get bankroll(): number | undefined {
    return this.state.seats[0]?.ledger.balance;
  }

  moves(...types: string[]): readonly Move[] {
    return this.controller.moves(this.state, PLAYER, types.length > 0 ? types : undefined);
  }

  /** Returns the code that an action would be refused with, if any, and changes nothing. */
  refusal(type: string, fields: object = {}): string | undefined {
    const played = this.controller.act(this.state, PLAYER, { type, ...fields });
    return played.ok ? undefined : played.code;
  }

  send(action: Action): this {
    const played = this.controller.play(this.state, action);
    if (!played.ok) throw new Error(`${JSON.stringify(action)} was refused: ${played.message}`);
    this.state = played.state;
    for (const step of played.steps)
      this.events.push(...blackjackEvents(this.controller.eventsFor(this.state, step.events, PLAYER)));
    return this;
  }

  act(type: string, fields: object = {}): this {
    return this.send({ player: PLAYER, ...fields, type });
  }

  /** Puts spades of these ranks on top of the shoe. */
  next(ranks: string): this {
    return this.act("FORCE_CARDS", { cards: ranks.split(" ").map((rank) => `${rank}S`) });
  }

  deal(player: string, dealer: string, next = "", amount = 100): this {
    const dealt = player.split(" ").map((rank, place) => `${rank} ${dealer.split(" ")[place]}`);
    return this.next([...dealt, next].join(" ").trim()).act("DEAL", { amount });
  }

  grant(...names: string[]): this {
    for (const name of names) this.act("GRANT_PRODUCT", { productId: fullId(name) });
    return this;
  }

  /** Uses the first item held. */
  use(...targets: string[]): this {
    return this.act("USE_ITEM", { uid: this.state.seats[0]?.holdings.items[0]?.uid, targets });
  }

  open(name: string, amount: number): this {
    return this.grant(name).act("OPEN_POSITION", { productId: fullId(name), amount });
  }

  /** Has a bot play to the end of the run, and pauses before each of its actions. */
  *playedBy(bot: Bot<BlackjackRules, BlackjackView>): Generator<Action> {
    const player = bot.sit(botStart(this.controller, new Stream(this.state.seed, "bot")));
    const seat = botSeat(this.controller, this.state.host as string, () => this.state);
    while (!this.state.run?.ended) {
      const action = player.next(seat);
      yield action;
      this.act(action.type, action);
    }
  }
}
