import { changeCopy, copyOf, guardRemembered, mutedAt, react } from "@boxman/engine";
import { raiseForAll } from "../chips/reactions.ts";
import { emit } from "../table/events.ts";
import { type CrapsTurn, changeRun } from "../table/rules.ts";
import { bettorsOf, type RunState } from "../table/state.ts";
import { currentTarget } from "./ante-target.ts";
import { changeBoss, dealBoss } from "./bosses.ts";
import { ECONOMY } from "./economy.ts";
import { offerShooterChips } from "./picks.ts";
import { isOutOfShooters, rewardOf, sevenOutsLeft } from "./run-state.ts";
import { shelfPrice, stockShop } from "./shop.ts";

// A blind is the playing of one ante, so players read only "ante". Hooks and logged events keep the older word.

function tellEveryone(turn: CrapsTurn, type: "blindStart" | "blindClear", ante: number): void {
  for (const { id } of turn.state.seats) turn.remember(id, { type, ante });
}

/**
 * Tells the `remember` hooks of silenced copies that an ante starts, since they may work again before it ends. They can
 * change their own memories and nothing else, so a request to expire or destroy is ignored.
 */
function remindSilenced(turn: CrapsTurn, ante: number): void {
  const event = Object.freeze({ type: "blindStart", ante });
  for (const seat of turn.state.seats) {
    const muted = mutedAt(turn, seat);
    const silent = seat.loadout.slots.filter(({ uid }) => muted.includes(uid));
    for (const item of silent.flatMap((each) => [each, ...(each.modifiers ?? [])])) {
      if (!turn.content.hooks.get("remember")?.has(item.id)) continue;
      const call = { hook: "remember", input: [item.memory, event], guard: guardRemembered };
      const { memory = null, removes } = turn.call(seat.id, item, call);
      if (!removes) changeCopy(turn, seat.id, item.uid, (copy) => copyOf(copy, { memory }));
    }
  }
}

/** Starts an ante with the boss that was announced for it, and picks the boss of the following ante. */
export function startBlind(turn: CrapsTurn, ante: number): void {
  const boss = (turn.state.run as RunState).nextBoss;
  changeBoss(turn, boss, true);
  const run = changeRun(turn);
  if (boss && !run.bossesSeen.includes(boss)) run.bossesSeen = [...run.bossesSeen, boss];
  run.ante = ante;
  run.targetPercent &&= 100;
  run.target = currentTarget(turn);
  run.nextBoss = dealBoss(turn, ante + 1, run.bossesSeen);
  run.sevenOuts = 0;
  run.extraSevenOuts = 0;
  run.levelsBought &&= 0;
  emit(turn, { type: "BLIND_STARTED", ante, target: run.target, boss });
  if (turn.rules.settings.boss.silentResets) remindSilenced(turn, ante);
  tellEveryone(turn, "blindStart", ante);
}

export function clearBlind(turn: CrapsTurn, run: RunState): void {
  const { settings } = turn.rules;
  const { ante, target } = run;
  emit(turn, { type: "BLIND_CLEARED", ante, target });
  const spare = isOutOfShooters(turn) ? 0 : (sevenOutsLeft(run) ?? 0);
  const reward = rewardOf(settings, run, spare);
  // Hooks are told of at least one, even after the last seven-out, so that stored tables are paid as they were.
  const facts = { target, sevenOutsLeft: sevenOutsLeft(run) ?? 0 };
  for (const { id } of bettorsOf(turn.state)) {
    turn.post(id, turn.fold(id, ECONOMY.blindReward, reward, { facts }), "reward");
    turn.edit(id).ready = false;
  }
  tellEveryone(turn, "blindClear", ante);
  react(turn);
  startBlind(turn, ante + 1);
  react(turn);
  const next = turn.state.run as RunState;
  stockShop(turn, next, shelfPrice(turn, next, settings.shop.rerollCost));
  raiseForAll(turn, { type: "shopOpen" });
  react(turn);
  // After the last ante, the shooter's chips are not offered until the host has chosen to play on.
  if (ante !== settings.run.lastAnte) offerShooterChips(turn);
}
