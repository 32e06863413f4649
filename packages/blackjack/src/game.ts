import { defineGame, moveSlot, SPECTATOR, sellProduct, type TableStatus } from "@boxman/engine";
import { BENCH_PRODUCT, CLOSE_POSITION, OPEN_POSITION } from "./actions/banking.ts";
import { EQUIP_PRODUCT } from "./actions/equip.ts";
import { TABLE_ACTION, USE_ITEM } from "./actions/items.ts";
import { DEAL, DECLINE_INSURANCE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER } from "./actions/plays.ts";
import { FORCE_CARDS, FORCE_OFFER, FORCE_RULE, GRANT_PRODUCT } from "./actions/rig.ts";
import { CASH_OUT, PICK_CORE, START_RUN } from "./actions/run.ts";
import { JOIN_TABLE, LEAVE_TABLE, REMOVE_PLAYER, ROLES } from "./actions/seating.ts";
import { BUY_ITEM, REROLL_SHOP } from "./actions/shopping.ts";
import { notBetting } from "./actions/timing.ts";
import { words } from "./announce.ts";
import { mutedProducts } from "./house/conditions.ts";
import { liftRule } from "./house/direct.ts";
import { houseEffectSchema } from "./house/effects.ts";
import { BLACKJACK_KNOBS, profileConflicts } from "./knobs.ts";
import { COMMANDS } from "./products/carry-out.ts";
import { BLACKJACK_EVENTS } from "./products/reactions.ts";
import { read } from "./products/reads.ts";
import { rowProblem } from "./products/row-problem.ts";
import { FINANCIAL_HOOKS, FOLDED_HOOKS } from "./products/seams.ts";
import { targetsOf } from "./products/targets.ts";
import { EMPTY_SHOE } from "./round/shoe.ts";
import { type BlackjackRules, tabulate } from "./rules.ts";
import { scoreOf } from "./run/assets.ts";
import { NO_TALLY } from "./run/goals.ts";
import { NEEDS } from "./run/needs.ts";
import { NO_SHOP } from "./run/shop.ts";
import { roundOf, stageOf, stagesCleared } from "./run/stages.ts";
import {
  type BlackjackPublicState,
  type BlackjackState,
  type BlackjackTable,
  NO_AIDS,
  PLAYER_ROLE,
  playerSeat,
  RUN_ENDINGS,
} from "./state.ts";
import { afterAction } from "./table/after-action.ts";
import { auditor, followLog } from "./table/audit.ts";
import { COUNTABLES } from "./table/countables.ts";
import { publicState, revealed } from "./table/public-state.ts";
import { type BlackjackView, viewOf } from "./view.ts";

function statusOf(table: BlackjackTable): TableStatus {
  const { state } = table;
  const { run, played } = state;
  const over = state.deserted || !!run?.ended;
  const { rounds, stages } = table.rules.settings.run;
  const [now, last] = run?.stage ? [`Stage ${run.stage.number}`, stages] : [`Round ${roundOf(table)}`, rounds];
  const progress = last > 0 ? `${now} of ${last}` : now;
  return {
    over,
    openRoles: state.deserted ? [] : playerSeat(state) ? [SPECTATOR] : ROLES,
    summary: run?.ended ? RUN_ENDINGS[run.ended] : run ? progress : "Free play",
    run: run && {
      stage: stageOf(table),
      cleared: stagesCleared(table),
      plays: played,
      score: scoreOf(state),
      won: run.ended === "won",
      ended: run.ended,
      rulesMet: run.seenRules,
    },
    // One player never waits on another.
    waiting: null,
  };
}

export const blackjack = defineGame<BlackjackState, BlackjackPublicState, BlackjackRules, BlackjackView>({
  id: "blackjack",
  name: "Blackjack",
  rulesVersion: 2,
  ruleSets: ["classic"],
  roles: ROLES,
  actions: {
    DEAL,
    HIT,
    STAND,
    DOUBLE,
    SPLIT,
    SURRENDER,
    INSURE,
    DECLINE_INSURANCE,
    TABLE_ACTION,
    USE_ITEM,
    BUY_ITEM,
    REROLL_SHOP,
    EQUIP_PRODUCT,
    OPEN_POSITION,
    CLOSE_POSITION,
    SELL: sellProduct(notBetting),
    MOVE_SLOT: moveSlot(notBetting),
    CASH_OUT,
    START_RUN,
    PICK_CORE,
    JOIN_TABLE,
    LEAVE_TABLE,
    REMOVE_PLAYER,
    BENCH_PRODUCT,
    GRANT_PRODUCT,
    FORCE_CARDS,
    FORCE_RULE,
    FORCE_OFFER,
  },
  tabulate,
  muted: mutedProducts,
  holds: (_product, { role }) => role === PLAYER_ROLE,
  targets: targetsOf,
  view: viewOf,
  status: statusOf,
  needs: NEEDS,
  authority: {
    knobs: BLACKJACK_KNOBS,
    hooks: [...FOLDED_HOOKS, ...FINANCIAL_HOOKS],
    events: BLACKJACK_EVENTS,
    countables: COUNTABLES,
    commands: COMMANDS,
    ruleEffect: houseEffectSchema,
    rowProblem,
    profileConflicts,
    initialState: (core, { classic }) =>
      Object.assign({}, core, {
        shoe: EMPTY_SHOE,
        round: null,
        outcomes: null,
        played: 0,
        lastBet: 0,
        tally: NO_TALLY,
        house: [],
        shop: NO_SHOP,
        aids: NO_AIDS,
        quotes: { surrenderRate: classic.surrenderRate, doubleMultiplier: classic.doubleMultiplier, actions: [] },
        run: null,
        deserted: false,
      }),
    opening: (player, mode) => [
      { type: "JOIN_TABLE", player, role: PLAYER_ROLE },
      ...(mode === "free" ? [] : [{ type: "START_RUN", player }]),
    ],
    afterAction,
    read,
    liftRule,
    publicState,
    revealed,
    words,
    auditor,
    followLog,
  },
});
