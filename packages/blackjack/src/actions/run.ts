import { formatMoney, giveStartingProducts, nameField, PICK, productOptions, refusal } from "@boxman/engine";
import { emit } from "../events.ts";
import { usualComposition } from "../round/composition.ts";
import { goalMet, goalProgress } from "../run/assets.ts";
import { GOALS } from "../run/goals.ts";
import { endRun, openRound } from "../run/progress.ts";
import { drawProducts } from "../run/shop.ts";
import { newStage } from "../run/stages.ts";
import { type BlackjackTable, playerAction } from "../state.ts";
import { freshShoe } from "../table/shuffling.ts";
import { notBetting } from "./timing.ts";

/**
 * A run can start only where nothing was played or equipped, because even a used item may have shown or stacked the
 * shoe.
 */
const isUntouched = ({ state }: BlackjackTable): boolean => !state.run && !state.round && state.nextUid === 1;

export const START_RUN = playerAction({
  candidates: (table) => (isUntouched(table) ? [{ label: "Start a run" }] : []),
  refuse: (table) =>
    isUntouched(table)
      ? undefined
      : refusal("RUN_STARTED", "A run needs a table where nothing has been played or equipped."),
  apply(turn, _action, { id: player, ledger }) {
    const { bankroll, cores, declineCash, target, decks } = turn.rules.settings.run;
    turn.post(player, bankroll - ledger.balance, "run-start");
    turn.state.run = {
      ended: null,
      reached: [],
      seenRules: [],
      finalAssets: 0,
      ...(target > 0 && { stage: newStage(turn, 1) }),
    };
    emit(turn, { type: "RUN_STARTED" });
    if (decks > 0) {
      turn.state.composition = usualComposition(decks);
      turn.state.shoe = freshShoe(turn);
    }
    giveStartingProducts(turn, player);
    const drawn = turn.seat(player).loadout.core ? [] : drawProducts(turn, player, ["core"], cores);
    const offered = productOptions("PICK_CORE", player, drawn);
    const options = offered.map((option) => ({ ...option, label: `Take ${option.label}` }));
    const action = { type: "PICK_CORE", player, productId: null };
    const decline = { id: "cash", label: `Take no core, and ${formatMoney(declineCash)} in cash`, action };
    if (options.length === 0) openRound(turn, player);
    else
      turn.edit(player).choice = {
        prompt: "Choose a core for this run.",
        cancellable: false,
        options: [...options, decline],
      };
  },
});

/** Picks a core, or with null takes cash instead, and opens the first round. */
export const PICK_CORE = playerAction({
  sender: "choice",
  fields: { productId: nameField.nullable() },
  refuse: (table, action, seat) => (action.productId === null ? undefined : PICK.refuse?.(table, action, seat)),
  apply(turn, action, seat) {
    if (action.productId === null) turn.post(seat.id, turn.rules.settings.run.declineCash, "no-core");
    else PICK.apply(turn, action, seat);
    openRound(turn, seat.id);
  },
});

/** Ends the run as a win while its goal is met. */
export const CASH_OUT = playerAction({
  candidates: ({ state, rules }) =>
    state.run && !state.run.stage && rules.settings.run.earlyExit ? [{ label: "Cash out and win" }] : [],
  refuse(table) {
    const { run, goals } = table.rules.settings;
    if (!table.state.run) return refusal("NO_RUN", "Only a run can be cashed out.");
    if (table.state.run.stage) return refusal("NO_EARLY_EXIT", "This run is won by clearing its stages.");
    if (!run.earlyExit) return refusal("NO_EARLY_EXIT", "This run is played to its last round.");
    const closed = notBetting(table);
    if (closed || goalMet(table, run.goal)) return closed;
    const progress = formatMoney(goalProgress(table, run.goal));
    return refusal("GOAL_NOT_MET", `${GOALS[run.goal].text(goals[run.goal].target)} first: you are at ${progress}.`);
  },
  apply: (turn) => endRun(turn, "won"),
});
