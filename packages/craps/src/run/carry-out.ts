import {
  acquire,
  drawOffers,
  mulDiv,
  type Owned,
  release,
  type Target,
  type TunedProduct,
  unmetRequirement,
  useItem,
} from "@boxman/engine";
import { REQUIREMENTS } from "../chips/requirements.ts";
import { isChip } from "../chips/rows.ts";
import { returnBet } from "../table/positions.ts";
import { bookOf, type CrapsTable, type CrapsTurn, changeRun } from "../table/rules.ts";
import type { CrapsSeat } from "../table/state.ts";
import { type Command, guardCommands } from "./commands.ts";
import { levelableBets, raiseLevel } from "./levels.ts";
import { runOver, wrongPhase } from "./run-state.ts";
import { stockShop, unownedChips } from "./shop.ts";

function chipsOf({ content }: CrapsTable, seat: CrapsSeat): Owned[] {
  return seat.loadout.slots.filter(({ id }) => isChip(content.product(id).def));
}

function targets(table: CrapsTable, kind: string, seat: CrapsSeat): Target[] {
  if (kind === "bet") return levelableBets(table).map(({ id, name }) => ({ id, label: name }));
  if (kind === "position")
    return seat.positions.map(({ betId }) => ({ id: betId, label: bookOf(table).bet(betId).name }));
  return chipsOf(table, seat).map(({ id, uid }) => ({
    id: String(uid),
    label: table.content.product(id).def.name,
    productId: id,
  }));
}

function give(turn: CrapsTurn, seatId: string, chip: TunedProduct | undefined): void {
  const { slots, capacity } = turn.seat(seatId).loadout;
  if (chip && slots.length < capacity) acquire(turn, seatId, chip, { how: "granted" });
}

function carryOut(turn: CrapsTurn, command: Command, seatId: string, product: TunedProduct): void {
  const { state, content } = turn;
  const { run } = state;
  const bet = "betId" in command ? bookOf(turn).byId.get(command.betId) : undefined;
  const chip = "chip" in command && chipsOf(turn, turn.seat(seatId)).find(({ uid }) => String(uid) === command.chip);
  switch (command.command) {
    case "gain":
      turn.post(seatId, command.amount, "item", product.id);
      break;
    case "gainShareOfTarget":
      turn.post(seatId, mulDiv(run?.target ?? 0, command.percent, 100), "item", product.id);
      break;
    case "raiseLevel":
      if (bet) raiseLevel(turn, bet, command.levels);
      break;
    case "addSevenOuts":
      if (run) changeRun(turn).extraSevenOuts += command.count;
      break;
    case "restockShop":
      if (run?.shop) stockShop(turn, run, run.shop.rerollCost);
      break;
    case "dismissBoss":
      if (run) changeRun(turn).boss = null;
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
      if (!chip) break;
      release(turn, seatId, chip, "destroyed");
      turn.post(seatId, mulDiv(chip.paid, command.percent, 100), "item", product.id);
      break;
  }
}

export const USE_ITEM = useItem<CrapsTable, CrapsTurn, Command>({
  closed: (table, product, seat) =>
    runOver(table) ??
    wrongPhase(table, product.def.usePhases, `${product.def.name} can be used`) ??
    unmetRequirement(REQUIREMENTS, table, seat, product),
  targets,
  authority: { guard: guardCommands, carryOut },
});
