import {
  type Card,
  type EngineEvent,
  formatMoney,
  type GameEvent,
  isCommanded,
  type Move,
  type OwnedCard,
  type PlayerView,
  type SeatView,
  seatsOf,
  seatView,
  TRAIT_WORDS,
  wareCard,
} from "@boxman/engine";
import type { TerminalKit } from "@boxman/engine/kit";
import pc from "picocolors";
import { type LocalTable, PLAYER } from "./local-table.ts";

/** Moves that have a command of their own in every game. */
const TYPED = ["SELL", "MOVE_SLOT", "LEAVE_TABLE"];
const FOLDED_FROM = 3;
/** A longer list of plain options is set in columns. */
const MOST_IN_A_COLUMN = 8;
const WIDTH = 80;

const LOST = {
  sold: "is sold",
  used: "is used",
  expired: "has expired",
  destroyed: "is destroyed",
  benched: "is refunded",
  transformed: "is transformed",
  lifted: "is lifted",
  returned: "is returned",
};
const PAID: Readonly<Record<string, string>> = {
  "mister-green": "Mister Green stakes you",
  reward: "The reward is",
  rescue: "You are rescued with",
  resale: "You get back",
  refund: "You get back",
};

/** Describes a card that is on offer, with any modifiers that it comes with. */
function about({ kind, rarity, text, modifiers = [] }: Card): string {
  const label = kind === "upgrade" || kind === "booster" ? `${rarity} ${kind}` : rarity;
  return [pc.dim(`[${label}]`), text, ...modifiers.map((each) => `${pc.cyan(`+ ${each.name}:`)} ${each.text}`)].join(
    " ",
  );
}

/** Returns the line for an event that every game has, if it has one. */
function lineFor(event: EngineEvent, nameOf: (id: string) => string): string | undefined {
  switch (event.type) {
    case "GAINED":
      return `${nameOf(event.product)} is yours.`;
    case "LOST":
      return `${nameOf(event.product)} ${LOST[event.how]}.`;
    case "MODIFIED":
      return `${nameOf(event.product)} now has ${nameOf(event.modifier)}.`;
    case "REACTED":
      return `${nameOf(event.product)} acts.`;
    case "CHAIN_ENDED":
      return "Your products kept setting one another off, so the table stopped them.";
    case "BENCHED":
      return event.line;
    case "POSTING": {
      const { amount, balance, cause, subject } = event;
      const paid = isCommanded(event) ? `${nameOf(subject)} ${amount < 0 ? "charges" : "pays"} you` : PAID[cause];
      return paid && `${paid} ${formatMoney(Math.abs(amount))}. Bankroll ${formatMoney(balance)}.`;
    }
    default:
      return undefined;
  }
}

function inColumns(cells: readonly string[]): string[] {
  const width = Math.max(...cells.map(({ length }) => length)) + 1;
  const across = Math.max(1, Math.floor(WIDTH / width));
  return Array.from({ length: Math.ceil(cells.length / across) }, (_, row) =>
    cells
      .slice(row * across, (row + 1) * across)
      .map((cell) => cell.padEnd(width))
      .join("")
      .trimEnd(),
  );
}

/** What every game shows in the same way: products, choices and numbered moves. */
export class Screen {
  private readonly kit: TerminalKit<unknown>;
  readonly table: LocalTable;
  private readonly shown = new Map<string, string>();

  constructor(kit: TerminalKit<unknown>, table: LocalTable) {
    this.kit = kit;
    this.table = table;
  }

  /** The moves that are picked by number. */
  numbered({ moves, choice }: PlayerView): Move[] {
    const typed = [...TYPED, ...this.kit.typed, this.kit.equip];
    const listed = (type: string): boolean =>
      choice ? type === "CHOOSE" || type === "CANCEL_CHOICE" : !typed.includes(type);
    return moves.filter(({ action, enabled }) => listed(action.type) && (enabled || action.type !== "CANCEL_CHOICE"));
  }

  /** The player's permanents and unused consumables, in the order that `sell` and `move` count them. */
  owned(): { card: OwnedCard; seat: SeatView }[] {
    return this.seats().flatMap((seat) => [...seat.slots, ...seat.items].map((card) => ({ card, seat })));
  }

  /** The table. Unless it is to be `whole`, the products and hints that have not changed are left out. */
  draw(seen: PlayerView, whole = false): string[] {
    const { view, moves, choice, over } = seen;
    const ifNew = (part: string, lines: string[]): string[] => {
      const same = this.shown.get(part) === lines.join();
      this.shown.set(part, lines.join());
      return same && !whole ? [] : lines;
    };
    return [
      "",
      ...this.kit.draw(view, PLAYER, pc),
      ...ifNew("products", this.products()),
      ...(choice ? [pc.bold(choice.prompt)] : []),
      ...(over ? [] : this.menu(seen, whole)),
      ...(choice || over ? [] : this.kit.hints(moves, pc).flatMap((hint, index) => ifNew(`hint ${index}`, [hint]))),
    ];
  }

  describe({ action, label, enabled, reason }: Move, { choice }: PlayerView): string {
    const card = this.offered(String(action.productId)) ?? choice?.options.find(({ id }) => id === action.option)?.card;
    const text = card ? ` ${about(card)}` : "";
    return enabled ? `${pc.bold(label)}${text}` : `${pc.dim(label)}${text} ${pc.red(`(${reason})`)}`;
  }

  announce(events: readonly GameEvent[]): string[] {
    const nameOf = (id: string): string => this.table.controller.content.product(id).def.name;
    const shared = (events as readonly EngineEvent[]).flatMap((event) => lineFor(event, nameOf) ?? []);
    return [...this.kit.announce(events, pc, nameOf), ...shared.map(pc.yellow)];
  }

  /** The numbered moves. Unless it is to be `whole`, those that must all wait for one reason take one line. */
  private menu(seen: PlayerView, whole: boolean): string[] {
    const moves = this.numbered(seen);
    const options = seen.choice?.options ?? [];
    if (
      options.length > MOST_IN_A_COLUMN &&
      options.every(({ card }) => !card) &&
      moves.every(({ enabled }) => enabled)
    )
      return inColumns(moves.map(({ label }, index) => `${String(index + 1).padStart(3)}. ${label}`));
    return moves.flatMap((move, index) => {
      const alike = move.enabled || whole ? [] : moves.filter(({ reason }) => reason === move.reason);
      if (alike.length < FOLDED_FROM) return `${String(index + 1).padStart(3)}. ${this.describe(move, seen)}`;
      return alike[0] === move
        ? pc.dim(`     ${alike.length} moves must wait: ${move.reason} Type look to see them.`)
        : [];
    });
  }

  /** Returns a product's card, as the shop offers it if it does. */
  private offered(id: string): Card | undefined {
    const { controller, state } = this.table;
    if (!controller.content.products.has(id)) return undefined;
    const table = controller.table(state);
    return wareCard(table, table.game.authority.commands.shelves(table)?.find((ware) => ware.id === id) ?? { id });
  }

  private seats(): SeatView[] {
    const { controller, state } = this.table;
    return seatsOf(state, PLAYER).map((seat) => seatView(controller.table(state), seat));
  }

  private products(): string[] {
    const lines = (mark: string, { name, text, muted, traits, modifiers = [] }: OwnedCard): string[] => [
      `${mark.padStart(7)} ${pc.cyan(name)}${muted ? pc.red(" (muted)") : ""} ${pc.dim(text)}${traits.map((trait) => ` [${TRAIT_WORDS[trait]}]`).join("")}`,
      ...modifiers.map((modifier) => `        + ${pc.cyan(modifier.name)} ${pc.dim(modifier.text)}`),
    ];
    const seats = this.seats();
    return [
      ...seats.flatMap(({ core }) => (core ? lines("core", core) : [])),
      ...seats.flatMap(({ upgrades }) => upgrades.flatMap((card) => lines("upgrade", card))),
      ...this.owned().flatMap(({ card }, index) => lines(`#${index + 1}`, card)),
      ...seats.flatMap(({ preparations }) => preparations.flatMap((card) => lines("in use", card))),
    ];
  }
}
