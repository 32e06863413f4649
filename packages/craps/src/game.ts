import {
  defineGame,
  type Game,
  type GameController,
  moveSlot,
  PICK,
  type Profile,
  type ProfileProblem,
  readSettings,
  sellProduct,
} from "@boxman/engine";
import { RULE_SETS } from "./bets/rule-book.ts";
import { CRAPS_EVENTS } from "./chips/reactions.ts";
import { readerOf } from "./chips/reads.ts";
import { CRAPS_HOOKS, rowProblem } from "./chips/rows.ts";
import { isChipLike } from "./chips/sides.ts";
import { FIRST_PUCK } from "./round/puck.ts";
import { bossEffectSchema } from "./run/boss-effects.ts";
import { liftBoss } from "./run/bosses.ts";
import { COMMANDS } from "./run/carry-out.ts";
import { AFTER_WIN } from "./run/endings.ts";
import { LEVEL_BET } from "./run/levels.ts";
import { NEEDS } from "./run/needs.ts";
import { runOver } from "./run/run-state.ts";
import { BUY_CHIP, BUY_ITEM, FORCE_OFFER, REROLL_SHOP } from "./run/shop-actions.ts";
import { FORCE_BOSS, START_RUN } from "./run/start.ts";
import { targetsOf } from "./run/targets.ts";
import { mutedBy } from "./run/terms.ts";
import { TABLE_ACTION, USE_ITEM } from "./table/actions/abilities.ts";
import { CLEAR_BETS, PLACE_BET, REMOVE_BET, SET_WORKING } from "./table/actions/betting.ts";
import { EQUIP_CHIP } from "./table/actions/equip.ts";
import { REPEAT_BETS, SCALE_BETS, STOP_KEEPING } from "./table/actions/keeping.ts";
import { FORCE_DICE, READY, ROLL, START_ROUND, WAIT_FOR_ME } from "./table/actions/rolling.ts";
import { JOIN_TABLE, LEAVE_TABLE, REMOVE_PLAYER, ROLES, STEP_AWAY } from "./table/actions/seats.ts";
import { ADD_BOT_SHOOTER, CHANGE_SHOOTER, NEXT_SHOOTER, TAKE_SHOOTER_SEAT } from "./table/actions/shooters.ts";
import { TIMEOUT } from "./table/actions/timeout.ts";
import { afterAction } from "./table/after-action.ts";
import { words } from "./table/announce.ts";
import { auditor } from "./table/audit.ts";
import { COUNTABLES } from "./table/countables.ts";
import { CRAPS_KNOBS } from "./table/knobs.ts";
import { pace } from "./table/pace.ts";
import { publicState } from "./table/public-state.ts";
import { type CrapsRules, tabulate } from "./table/rules.ts";
import { type CrapsPublicState, canShoot, type TableState } from "./table/state.ts";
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

export const craps: Game<TableState, CrapsRules, CrapsView> = defineGame<
  TableState,
  CrapsPublicState,
  CrapsRules,
  CrapsView
>({
  id: "craps",
  name: "Craps",
  rulesVersion: 2,
  ruleSets: RULE_SETS,
  roles: ROLES,
  actions: {
    ROLL,
    READY,
    START_ROUND,
    PLACE_BET,
    REMOVE_BET,
    CLEAR_BETS,
    SET_WORKING,
    REPEAT_BETS,
    SCALE_BETS,
    STOP_KEEPING,
    BUY_CHIP,
    BUY_ITEM,
    REROLL_SHOP,
    USE_ITEM,
    TABLE_ACTION,
    LEVEL_BET,
    EQUIP_CHIP,
    SELL: sellProduct(runOver),
    MOVE_SLOT: moveSlot(runOver),
    PICK,
    AFTER_WIN,
    WAIT_FOR_ME,
    CHANGE_SHOOTER,
    NEXT_SHOOTER,
    TAKE_SHOOTER_SEAT,
    ADD_BOT_SHOOTER,
    START_RUN,
    STEP_AWAY,
    LEAVE_TABLE,
    REMOVE_PLAYER,
    JOIN_TABLE,
    TIMEOUT,
    FORCE_DICE,
    FORCE_OFFER,
    FORCE_BOSS,
    // Every game answers to this name, so that a trial can put a rule in force without knowing the game.
    FORCE_RULE: FORCE_BOSS,
  },
  tabulate,
  muted: mutedBy,
  holds: ({ def }, seat) => (isChipLike(def) && def.side === "shooter" ? canShoot(seat) : seat.role === "bettor"),
  targets: targetsOf,
  view,
  status,
  needs: NEEDS,
  authority: {
    knobs: CRAPS_KNOBS,
    hooks: CRAPS_HOOKS,
    events: CRAPS_EVENTS,
    countables: COUNTABLES,
    commands: COMMANDS,
    ruleEffect: bossEffectSchema,
    rowProblem,
    profileConflicts,
    seatFields: ["shooter", "nextShooter", "newShooterId", "contributors", "departed"],
    initialState: (core) => ({
      ...core,
      puck: FIRST_PUCK,
      shooter: null,
      nextShooter: null,
      sevenedOut: false,
      rolls: 0,
      history: [],
      forcedDice: [],
      deserted: false,
      run: null,
    }),
    opening: (player, mode) => [
      { type: "JOIN_TABLE", player, role: "bettor" },
      { type: "TAKE_SHOOTER_SEAT", player },
      ...(mode === "free" ? [] : [{ type: "START_RUN", player }]),
    ],
    afterAction,
    read: ({ state, content }, seat, name, member) =>
      readerOf({
        content,
        ante: state.run?.ante ?? 1,
        bankroll: () => seat.ledger.balance,
        wins: () => seat.wins,
        positions: () => seat.positions,
        faces: state.faces,
        run: state.run,
        items: seat.holdings.items,
        used: seat.used,
      })(name, member),
    liftRule: liftBoss,
    publicState,
    pace,
    words,
    auditor,
  },
});
