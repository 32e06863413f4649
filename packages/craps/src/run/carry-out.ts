import {
  acquire,
  type CommandRules,
  canRemove,
  drawOffers,
  hasRoom,
  idFrom,
  mulDiv,
  playerOf,
  release,
  type Source,
  type TunedProduct,
  withSharedCommands,
} from "@boxman/engine";
import { forbids, isChipLike, mayGive, mayTouch } from "../chips/sides.ts";
import { FAIR_FACES, withFace } from "../dice/faces.ts";
import { emit } from "../table/events.ts";
import { returnBet } from "../table/positions.ts";
import { bookOf, type CrapsTable, type CrapsTurn, changeRun } from "../table/rules.ts";
import type { RunState } from "../table/state.ts";
import { scaleTarget } from "./ante-target.ts";
import { dealBoss, setBoss } from "./bosses.ts";
import { CRAPS_COMMANDS, type CrapsCommand } from "./commands.ts";
import { raiseLevel } from "./levels.ts";
import { bossesMet, sevenOutsLeft } from "./run-state.ts";
import { offerable, shelve, stockShop, unownedChips } from "./shop.ts";
import { chipsOf } from "./targets.ts";

function give(turn: CrapsTurn, seatId: string, chip: TunedProduct | undefined): void {
  const seat = turn.seat(seatId);
  if (chip && seat.role === "bettor" && hasRoom(turn, seat, chip)) acquire(turn, seatId, chip, { how: "granted" });
}

/** Deals a boss for this ante or the next. Without a name, the director picks one other than the boss that is there. */
function summonBoss(
  turn: CrapsTurn,
  run: RunState,
  { when, boss }: CrapsCommand & { command: "dealBoss" },
  source: Source,
): void {
  const isNow = when === "now";
  const avoided = [...bossesMet(run), ...[run.boss, run.nextBoss].filter((id) => id !== null)];
  const only = boss && idFrom(source.product.def, boss);
  const id = dealBoss(turn, isNow ? run.ante : run.ante + 1, avoided, { only });
  if (id === null) return;
  if (isNow) {
    changeRun(turn).bossesSummoned = [...new Set([...(run.bossesSummoned ?? []), id])];
    setBoss(turn, id);
  } else {
    changeRun(turn).nextBoss = id;
  }
}

/** The last seven-out cannot be taken away, or the table would run up a hidden debt that swallows a later gift. */
function addSevenOuts(turn: CrapsTurn, run: RunState, count: number): void {
  const spare = (sevenOutsLeft(run) ?? Number.POSITIVE_INFINITY) - 1;
  changeRun(turn).extraSevenOuts += Math.max(count, -spare);
}

function carryOut(turn: CrapsTurn, command: CrapsCommand, source: Source): void {
  const { state, content } = turn;
  const { run } = state;
  const { product } = source;
  const seatId = playerOf(turn.seat(source.seatId));
  const bet = "betId" in command ? bookOf(turn).byId.get(command.betId) : undefined;
  const chip = "chip" in command && chipsOf(turn, turn.seat(seatId)).find(({ uid }) => String(uid) === command.chip);
  switch (command.command) {
    case "gainShareOfTarget":
      turn.post(seatId, mulDiv(run?.target ?? 0, command.percent, 100), "item", product.id);
      break;
    case "raiseLevel":
      if (bet) raiseLevel(turn, bet, command.levels);
      break;
    case "addSevenOuts":
      if (run) addSevenOuts(turn, run, command.count);
      break;
    case "scaleTarget":
      if (run) scaleTarget(turn, command.percent);
      break;
    case "restockShop":
      if (run?.shop) stockShop(turn, run, run.shop.rerollCost);
      break;
    case "dismissBoss":
      if (run) setBoss(turn, null);
      break;
    case "dealBoss":
      if (run) summonBoss(turn, run, command, source);
      break;
    case "returnBet":
      if (bet) returnBet(turn, seatId, bet);
      break;
    case "giveChip": {
      const chips = unownedChips(turn, "bettor").filter(({ rarity }) => rarity === command.rarity);
      give(turn, seatId, drawOffers(content, chips, 1, new Set(), turn.stream("items"))[0]);
      break;
    }
    case "copyChip":
      if (chip) give(turn, seatId, content.product(chip.id));
      break;
    case "cashChip":
      if (!chip || !canRemove(turn, source, chip)) break;
      release(turn, seatId, chip, "destroyed");
      turn.post(seatId, mulDiv(chip.paid, command.percent, 100), "item", product.id);
      break;
    case "setFace":
      state.faces = withFace(state.faces ?? FAIR_FACES, command.face, command.number);
      emit(turn, { type: "DICE_CHANGED", product: product.id, faces: state.faces });
      break;
  }
}

export const COMMANDS: CommandRules<CrapsTable, CrapsTurn> = {
  schema: withSharedCommands(CRAPS_COMMANDS),
  carryOut: (turn, command, source) => carryOut(turn, command as CrapsCommand, source),
  forbids,
  rowsNamed: (command) => ("boss" in command && command.boss ? [String(command.boss)] : []),
  mayGive,
  mayTouch,
  mayMint: (source) => !isChipLike(source),
  offerable,
  shelves: ({ state: { run } }) => (run?.shop ? [...run.shop.offers, ...run.shop.items] : undefined),
  shelve,
};
