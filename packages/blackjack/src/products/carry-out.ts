import { type CommandRules, mulDiv, type Source, withSharedCommands } from "@boxman/engine";
import { emit } from "../events.ts";
import type { CardCode } from "../round/cards.ts";
import { withCardsAdded, withCardsChanged } from "../round/composition.ts";
import { activeHand } from "../round/hand.ts";
import { withCards } from "../round/play.ts";
import { cardsLeft, topCards, withCardsOnTop } from "../round/shoe.ts";
import { drawShelf, isShopOpen, offerable } from "../run/shop.ts";
import { changeStage } from "../run/targets.ts";
import { type BlackjackTable, type BlackjackTurn, liveRound } from "../state.ts";
import { LiveRoundContext } from "../table/round-context.ts";
import { compositionOf, editShoe, takeFromShoe } from "../table/shuffling.ts";
import { BLACKJACK_COMMANDS, type BlackjackOwnCommand as Command } from "./commands.ts";
import { FIRST_CARDS } from "./targets.ts";

type Named<Name extends Command["command"]> = Extract<Command, { command: Name }>;

function carryOut(turn: BlackjackTurn, command: Command, source: Source): void {
  const { seatId: player, product, label } = source;
  const { state } = turn;
  emit(turn, { type: "COMMANDED", by: label ?? product.def.name, command: command.command });
  switch (command.command) {
    case "peek":
      state.shoe = { ...state.shoe, known: Math.min(cardsLeft(state.shoe), Math.max(state.shoe.known, command.count)) };
      emit(turn, { type: "PEEKED", to: player, cards: topCards(state.shoe, command.count) });
      break;
    case "see-hole": {
      state.aids = { ...state.aids, holeSeen: true };
      const card = liveRound(state)?.dealer[1];
      if (card) emit(turn, { type: "HOLE_SEEN", to: player, card });
      break;
    }
    case "stack":
      state.shoe = withCardsOnTop(state.shoe, command.cards, state.shoe.known + command.cards.length);
      break;
    case "burn":
      for (let burnt = 0; burnt < command.count; burnt++) takeFromShoe(turn);
      break;
    case "insure-bust":
      state.aids = { ...state.aids, bustCover: Math.max(state.aids.bustCover, command.percent) };
      break;
    case "silence":
      state.house = state.house.map((rule) =>
        (command.rule ?? rule.id) === rule.id ? { ...rule, silenced: true } : rule,
      );
      break;
    case "restockShop":
      if (isShopOpen(turn)) state.shop = { ...state.shop, offers: drawShelf(turn, player) };
      break;
    case "gainShareOfTarget":
      turn.post(player, mulDiv(state.run?.stage?.target ?? 0, command.percent, 100), "item", product.id);
      break;
    case "scaleTarget":
      changeStage(turn, ({ target }) => ({ target: Math.max(1, mulDiv(target, command.percent, 100)) }));
      break;
    case "addRounds":
      changeStage(turn, ({ start, rounds }) => ({
        rounds: Math.max(Math.min(rounds, state.played - start + 1), rounds + command.count),
      }));
      break;
    case "add-cards":
      editShoe(turn, source, withCardsAdded(compositionOf(turn), command.card, command.count));
      break;
    case "change-cards":
      editShoe(
        turn,
        source,
        withCardsChanged(compositionOf(turn), command, (count) => turn.stream("items").below(count)),
      );
      break;
    default:
      changeCards(turn, command, player);
  }
}

function changeCards(turn: BlackjackTurn, command: Named<"swap" | "undo" | "replace-upcard">, player: string): void {
  const round = liveRound(turn.state);
  if (!round) return;
  const context = new LiveRoundContext(turn, player);
  const dealerWith = (upcard: CardCode): CardCode[] => {
    context.announce("upcard", upcard);
    return round.dealer.with(0, upcard);
  };
  if (command.command === "replace-upcard") {
    turn.state.round = { ...round, dealer: dealerWith(takeFromShoe(turn)) };
    return;
  }
  const held = activeHand(round).cards;
  const place = command.card ?? held.length - 1;
  const given = held[place];
  if (!given || (command.command === "undo" && place < FIRST_CARDS)) return;
  const traded = command.command === "swap" && command.with === "upcard";
  const taken = command.command === "undo" ? [] : [traded ? (round.dealer[0] as CardCode) : takeFromShoe(turn)];
  const cards = held.toSpliced(place, 1, ...taken);
  turn.state.round = withCards(traded ? { ...round, dealer: dealerWith(given) } : round, context, cards);
  emit(turn, { type: "HAND_CHANGED", hand: round.active, cards });
}

export const COMMANDS: CommandRules<BlackjackTable, BlackjackTurn> = {
  schema: withSharedCommands(BLACKJACK_COMMANDS),
  carryOut: (turn, command, source) => carryOut(turn, command as Command, source),
  offerable: (table, wanted) => offerable(table).filter(wanted),
  shelves: (table) => (isShopOpen(table) ? table.state.shop.offers : undefined),
  shelve({ state }, offer) {
    state.shop = { ...state.shop, offers: [...state.shop.offers, { ...offer, price: 0 }] };
  },
};
