import { type Action, BoxmanError, findSeat, MAX_MONEY, type Profile, seatsOf } from "@boxman/engine";
import { ruleSettings, type ScenarioKit, stepKind } from "@boxman/engine/kit";
import { z } from "zod";
import { isChip } from "../chips/sides.ts";
import { FAIR_FACES } from "../dice/faces.ts";
import { sevenOutsLeft } from "../run/run-state.ts";
import { type CrapsRules, type CrapsTable, roundOf } from "../table/rules.ts";
import { type CrapsSeat, onTable, type TableState, wealthOf } from "../table/state.ts";

/** Maps the short names that a scenario's `rules` may use to profile keys. */
const RULE_KEYS: Readonly<Record<string, string>> = {
  field2: "craps.pays.field.two",
  field12: "craps.pays.field.twelve",
  crapless: "craps.crapless",
  commissionUpFront: "craps.commission.upFront",
};

/**
 * Unless it says otherwise, a scenario has no limits and no Mister Green, and its run has no target, bosses or free
 * picks.
 */
const BARE_TABLE: Profile = {
  "craps.table.buyIn": MAX_MONEY,
  "craps.table.misterGreen": 0,
  "craps.table.minBet": 1,
  "craps.table.maxBet": 0,
  "craps.run.initialTarget": MAX_MONEY,
  "craps.run.maxBet": 0,
  "craps.run.refuseOpposing": false,
  "craps.run.cores": 0,
  "craps.run.shooterPicks": 0,
  "craps.boss.every": 0,
};

const face = z.int().min(1).max(6);
const seatOf = ({ state }: CrapsTable, player: string): CrapsSeat => findSeat(state, player) ?? gone();

function gone(): never {
  throw new BoxmanError("UNKNOWN_PLAYER", "The player has left the table.");
}

export const scenario: ScenarioKit<TableState, CrapsRules> = {
  setUp: ({ player, bankroll, run, rules }) => ({
    ruleSet: typeof rules === "string" ? rules : undefined,
    profile: { ...BARE_TABLE, ...(run && { "craps.run.bankroll": bankroll }), ...ruleSettings(rules, RULE_KEYS) },
    actions: [
      { type: "JOIN_TABLE", player, role: "bettor", bankroll },
      { type: "TAKE_SHOOTER_SEAT" },
      ...(run ? [{ type: "START_RUN" }] : []),
    ],
  }),
  steps: {
    bet: stepKind({ bet: z.string(), amount: z.json() }, ({ bet, amount }) => [
      { type: "PLACE_BET", betId: bet, amount },
    ]),
    remove: stepKind({ remove: z.string() }, ({ remove }) => [{ type: "REMOVE_BET", betId: remove }]),
    call: stepKind({ call: z.string(), working: z.boolean() }, ({ call, working }) => [
      { type: "SET_WORKING", betId: call, working },
    ]),
    roll: stepKind({ roll: z.tuple([face, face]), skill: z.json().optional() }, ({ roll, skill }) => [
      { type: "FORCE_DICE", dice: [roll] },
      { type: "ROLL", skillInput: skill },
    ]),
    level: stepKind({ level: z.string() }, ({ level }) => [{ type: "LEVEL_BET", betId: level }]),
    buy: stepKind({ buy: z.string() }, ({ buy }, { content }, _player, resolve) => {
      const productId = resolve(buy);
      const type = isChip(content.product(productId).def) ? "BUY_CHIP" : "BUY_ITEM";
      return [
        { type: "FORCE_OFFER", productId },
        { type, productId },
      ];
    }),
    boss: stepKind({ boss: z.string().nullable() }, ({ boss }, _table, _player, resolve) => [
      { type: "FORCE_BOSS", ruleId: boss && resolve(boss) },
    ]),
  },
  before(kind, table, player): Action[] {
    const { state } = table;
    const playing =
      ["bet", "remove", "call", "roll"].includes(kind) || (["use", "take"].includes(kind) && !state.run?.shop);
    const free = !state.run?.ended && seatsOf(state, player).every(({ choice }) => !choice);
    return playing && free && roundOf(table).finished ? [{ type: "START_ROUND" }] : [];
  },
  facts: {
    point: (table) => roundOf(table).point,
    wealth: (table, player) => wealthOf(seatOf(table, player)),
    onTable: (table, player) => onTable(seatOf(table, player)),
    dice: ({ state }) => state.history.at(-1) ?? null,
    faces: ({ state }) => state.faces ?? FAIR_FACES,
    actions: ({ state }, player) => seatsOf(state, player).flatMap(({ actions = [] }) => actions.map(({ id }) => id)),
    target: ({ state }) => state.run?.target ?? null,
    inForce: ({ state }) => (state.run?.boss ? [state.run.boss] : []),
    ante: ({ state }) => state.run?.ante ?? null,
    score: ({ state }) => state.run?.score ?? null,
    ended: ({ state }) => state.run?.ended ?? null,
    levels: ({ state }) => ({ ...state.run?.betLevels }),
    sevenOutsLeft: ({ state }) => state.run && sevenOutsLeft(state.run),
    offers: ({ state }) => state.run?.shop?.offers.length ?? null,
    rerollCost: (table, player) => (table.state.run?.shop ? (seatOf(table, player).prices.reroll ?? null) : null),
  },
};
