import {
  benchProduct,
  cancelChoice,
  choose,
  defineGame,
  forceDraws,
  type Game,
  type GameController,
  grantProduct,
  moveSlot,
  type Profile,
  type ProfileProblem,
  readSettings,
  SPECTATOR,
  sellProduct,
  useItem,
} from "@boxman/engine";
import { RULE_SETS } from "./bets/rule-book.ts";
import { withReads } from "./chips/reads.ts";
import { CRAPS_HOOKS, isChip, rowProblem } from "./chips/rows.ts";
import { FIRST_PUCK } from "./round/puck.ts";
import { bossEffectSchema } from "./run/boss.ts";
import { ITEM_RULES } from "./run/carry-out.ts";
import { AFTER_WIN } from "./run/endings.ts";
import { LEVEL_BET } from "./run/levels.ts";
import { PICK } from "./run/picks.ts";
import { runOver } from "./run/run-state.ts";
import { BUY_CHIP, BUY_ITEM, REROLL_SHOP } from "./run/shop-actions.ts";
import { FORCE_BOSS, START_RUN } from "./run/start.ts";
import { mutedBy } from "./run/terms.ts";
import { PLACE_BET, REMOVE_BET, SET_WORKING } from "./table/actions/betting.ts";
import { EQUIP_CHIP } from "./table/actions/equip.ts";
import { FORCE_DICE, READY, ROLL, START_ROUND, WAIT_FOR_ME } from "./table/actions/rolling.ts";
import * as seats from "./table/actions/seats.ts";
import { TIMEOUT } from "./table/actions/timeout.ts";
import { words } from "./table/announce.ts";
import { auditor } from "./table/audit.ts";
import { copySeat, copyState } from "./table/copy.ts";
import { CRAPS_KNOBS } from "./table/knobs.ts";
import { type CrapsRules, tabulate } from "./table/rules.ts";
import { seldom } from "./table/seldom.ts";
import { settle } from "./table/settle.ts";
import type { TableState } from "./table/state.ts";
import { status } from "./table/status.ts";
import { type CrapsView, view } from "./table/view.ts";

export type CrapsController = GameController<TableState, CrapsRules, CrapsView>;

function profileConflicts(profile: Profile): ProfileProblem[] {
  const { table, run } = readSettings(CRAPS_KNOBS, "craps", profile);
  const under = (key: string, value: number, least: string, limit: number): ProfileProblem[] =>
    value < limit
      ? [{ code: "CONFLICTING_VALUES", key, message: `${key} is ${value}, under ${least} (${limit}).` }]
      : [];
  return [
    ...under("craps.table.maxBet", table.maxBet || table.minBet, "the minimum bet", table.minBet),
    ...under("craps.run.maxBet", run.maxBet || table.minBet, "the minimum bet", table.minBet),
    ...under("craps.table.buyIn", table.buyIn, "the usual bankroll", table.bankroll),
  ];
}

export const craps: Game<TableState, CrapsRules, CrapsView> = defineGame<TableState, CrapsRules, CrapsView>({
  id: "craps",
  name: "Craps",
  rulesVersion: 1,
  ruleSets: RULE_SETS,
  roles: ["bettor", SPECTATOR],
  knobs: CRAPS_KNOBS,
  hooks: CRAPS_HOOKS,
  ruleEffect: bossEffectSchema,
  rowProblem,
  profileConflicts,
  tabulate,
  copyState,
  copySeat,
  initialState: (core) =>
    Object.assign(core, {
      puck: FIRST_PUCK,
      shooter: null,
      rolls: 0,
      history: [],
      forcedDice: [],
      deserted: false,
      run: null,
    }),
  opening: (player, mode) => [
    { type: "JOIN_TABLE", player, role: "bettor" },
    { type: "TAKE_SHOOTER_SEAT", player },
    ...(mode === "run" ? [{ type: "START_RUN", player }] : []),
  ],
  actions: {
    CHOOSE: seldom(choose()),
    CANCEL_CHOICE: seldom(cancelChoice()),
    ROLL,
    READY,
    START_ROUND: seldom(START_ROUND),
    PLACE_BET,
    REMOVE_BET,
    SET_WORKING,
    BUY_CHIP: seldom(BUY_CHIP),
    BUY_ITEM: seldom(BUY_ITEM),
    REROLL_SHOP: seldom(REROLL_SHOP),
    USE_ITEM: seldom(useItem(ITEM_RULES)),
    LEVEL_BET,
    EQUIP_CHIP,
    SELL: sellProduct(runOver),
    MOVE_SLOT: moveSlot(runOver),
    PICK,
    AFTER_WIN,
    WAIT_FOR_ME: seldom(WAIT_FOR_ME),
    CHANGE_SHOOTER: seldom(seats.CHANGE_SHOOTER),
    TAKE_SHOOTER_SEAT: seldom(seats.TAKE_SHOOTER_SEAT),
    ADD_BOT_SHOOTER: seldom(seats.ADD_BOT_SHOOTER),
    START_RUN: seldom(START_RUN),
    STEP_AWAY: seats.STEP_AWAY,
    LEAVE_TABLE: seldom(seats.LEAVE_TABLE),
    JOIN_TABLE: seats.JOIN_TABLE,
    TIMEOUT,
    BENCH_PRODUCT: benchProduct(),
    GRANT_PRODUCT: grantProduct(({ def }, { role }) => role === (isChip(def) ? def.side : "bettor")),
    FORCE_DICE,
    FORCE_DRAWS: forceDraws(),
    FORCE_BOSS,
  },
  settle,
  muted: mutedBy,
  context: ({ state, content }, seat, member) =>
    withReads({}, member, {
      content,
      ante: state.run?.ante ?? 1,
      bankroll: () => seat.ledger.balance,
      wins: () => seat.wins,
      positions: () => seat.positions,
    }),
  view,
  status,
  words,
  auditor,
});
