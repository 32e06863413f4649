import {
  type EngineEvent,
  formatMoney,
  type GameEvent,
  type Move,
  type OwnedCard,
  type PlayerView,
  type SeatView,
  seatsOf,
  seatView,
} from "@boxman/engine";
import type { TerminalKit } from "@boxman/engine/kit";
import pc from "picocolors";
import { type LocalTable, PLAYER } from "./local-table.ts";

/** Moves that have a command of their own in every game. */
const TYPED = ["SELL", "MOVE_SLOT", "LEAVE_TABLE"];
const FOLDED_FROM = 3;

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
  item: "You gain",
};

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
    const product = this.table.controller.content.products.get(String(action.productId));
    const card = product?.card ?? choice?.options.find(({ id }) => id === action.option)?.card;
    const about = card ? ` ${pc.dim(`[${card.rarity}]`)} ${card.text}` : "";
    return enabled ? `${pc.bold(label)}${about}` : `${pc.dim(label)}${about} ${pc.red(`(${reason})`)}`;
  }

  announce(events: readonly GameEvent[]): string[] {
    const nameOf = (id: string): string => this.table.controller.content.product(id).def.name;
    const shared = (events as readonly EngineEvent[]).flatMap((event) => {
      if (event.type === "GAINED") return [`${nameOf(event.product)} is yours.`];
      if (event.type === "LOST") return [`${nameOf(event.product)} ${LOST[event.how]}.`];
      if (event.type === "BENCHED") return [event.line ?? ""];
      const paid = event.type === "POSTING" && PAID[event.cause];
      return paid ? [`${paid} ${formatMoney(event.amount)}. Bankroll ${formatMoney(event.balance)}.`] : [];
    });
    return [...this.kit.announce(events, pc, nameOf), ...shared.map(pc.yellow)];
  }

  /** The numbered moves. Unless it is to be `whole`, those that must all wait for one reason take one line. */
  private menu(seen: PlayerView, whole: boolean): string[] {
    const moves = this.numbered(seen);
    return moves.flatMap((move, index) => {
      const alike = move.enabled || whole ? [] : moves.filter(({ reason }) => reason === move.reason);
      if (alike.length < FOLDED_FROM) return `${String(index + 1).padStart(3)}. ${this.describe(move, seen)}`;
      return alike[0] === move
        ? pc.dim(`     ${alike.length} moves must wait: ${move.reason} Type look to see them.`)
        : [];
    });
  }

  private seats(): SeatView[] {
    const { controller, state } = this.table;
    return seatsOf(state, PLAYER).map((seat) => seatView(controller.table(state), seat));
  }

  private products(): string[] {
    const line = (mark: string, { name, text, muted }: OwnedCard): string =>
      `${mark.padStart(6)} ${pc.cyan(name)}${muted ? pc.red(" (muted)") : ""} ${pc.dim(text)}`;
    const seats = this.seats();
    return [
      ...seats.flatMap(({ core }) => (core ? [line("core", core)] : [])),
      ...this.owned().map(({ card }, index) => line(`#${index + 1}`, card)),
      ...seats.flatMap(({ preparations }) => preparations.map((card) => line("in use", card))),
    ];
  }
}
