import type { Action, PlayerView } from "@boxman/engine";
import type { TerminalKit } from "@boxman/engine/kit";
import { columns } from "../reports/figures.ts";
import { EQUIP_COMMAND, equip } from "./equipping.ts";
import type { Screen } from "./screen.ts";

const SHARED_COMMANDS = [
  { usage: "NUMBER", does: "take a numbered move" },
  { usage: "sell #N", does: "sell one of your products" },
  { usage: "move #N #M", does: "move a permanent to another's slot" },
  { usage: "moves", does: "list every move, and why any cannot be made" },
  { usage: "look", does: "show the table again" },
  { usage: "quit", does: "save and leave" },
];

function ownedAt(screen: Screen, word: string | undefined): ReturnType<Screen["owned"]>[number] | undefined {
  return screen.owned()[Number(word?.replace("#", "")) - 1];
}

/** Turns a typed line into an action to send, or into lines to print. */
export function interpret(
  line: string,
  kit: TerminalKit<unknown>,
  screen: Screen,
  seen: PlayerView,
): Action | string[] {
  const words = line.toLowerCase().split(/\s+/);
  const [verb = "", first, second] = words;
  if (/^\d+$/.test(line)) return screen.numbered(seen)[Number(line) - 1]?.action ?? [`There is no move ${line}.`];
  if (verb === "equip" && kit.equip) return equip(kit.equip, words.slice(1), screen, seen);
  switch (verb) {
    case "help":
    case "?": {
      const commands = [...kit.commands, ...(kit.equip ? [EQUIP_COMMAND] : []), ...SHARED_COMMANDS];
      return [columns(commands.map(({ usage, does }) => [usage, does]))];
    }
    case "look":
      return screen.draw(seen, true);
    case "moves":
      return seen.moves.map((move) => screen.describe(move, seen));
    case "sell": {
      const owned = ownedAt(screen, first);
      return owned ? { type: "SELL", uid: owned.card.uid } : ["Say which of your products to sell: sell #1"];
    }
    case "move": {
      const [from, to] = [ownedAt(screen, first), ownedAt(screen, second)];
      const slot = from?.seat.slots.findIndex(({ uid }) => uid === to?.card.uid) ?? -1;
      return from && slot >= 0
        ? { type: "MOVE_SLOT", uid: from.card.uid, to: slot }
        : ["Name two slots of one seat: move #2 #1"];
    }
    default: {
      const numbers = screen.numbered(seen).length > 0 ? ", or the number of a move" : "";
      const unknown = `"${line}" is not a command or a bet here. Type help${numbers}.`;
      return kit.interpret(words, seen.moves, seen.view) ?? [unknown];
    }
  }
}
