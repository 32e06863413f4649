import {
  acquire,
  type ChoiceOption,
  formatMoney,
  nameField,
  refusal,
  seatActionSchema,
  unavailable,
} from "@boxman/engine";
import type { z } from "zod";
import { emit } from "../events.ts";
import { goalMet, goalProgress } from "../run/assets.ts";
import { goalText } from "../run/goals.ts";
import { endRun, openRound } from "../run/progress.ts";
import { drawProducts } from "../run/shop.ts";
import type { PlayerAction } from "../state.ts";
import { notBetting } from "./timing.ts";

const startSchema = seatActionSchema("START_RUN", {});
const pickSchema = seatActionSchema("PICK_CORE", { productId: nameField.nullable() });
const cashOutSchema = seatActionSchema("CASH_OUT", {});

export const START_RUN: PlayerAction<z.output<typeof startSchema>> = {
  sender: "seat",
  schema: startSchema,
  // Even an item that is gone may have shown or stacked the shoe.
  refuse: ({ state }) =>
    state.run || state.round || state.nextUid > 1
      ? refusal("RUN_STARTED", "A run needs a table where nothing has been played or equipped.")
      : undefined,
  apply(turn, _action, { id: player, ledger }) {
    const { bankroll, cores, declineCash } = turn.rules.settings.run;
    turn.post(player, bankroll - ledger.balance, "run-start");
    turn.state.run = { ended: null, reached: [], seenRules: [], finalAssets: 0 };
    emit(turn, { type: "RUN_STARTED" });
    const pick = (productId: string | null): ChoiceOption["action"] => ({ type: "PICK_CORE", player, productId });
    const options = drawProducts(turn, player, ["core"], cores).map((id) => ({
      id,
      label: `Take ${turn.content.product(id).def.name}`,
      productId: id,
      action: pick(id),
    }));
    const decline = { id: "cash", label: `Take no core, and ${formatMoney(declineCash)} in cash`, action: pick(null) };
    if (options.length === 0) openRound(turn, player);
    else
      turn.edit(player).choice = {
        prompt: "Choose a core for this run.",
        cancellable: false,
        options: [...options, decline],
      };
  },
};

export const PICK_CORE: PlayerAction<z.output<typeof pickSchema>> = {
  sender: "choice",
  schema: pickSchema,
  refuse: (table, { productId }) => (productId === null ? undefined : unavailable(table, productId)),
  apply(turn, { productId }, { id }) {
    if (productId === null) turn.post(id, turn.rules.settings.run.declineCash, "no-core");
    else acquire(turn, id, turn.content.product(productId), { how: "picked" });
    openRound(turn, id);
  },
};

/** The early exit: ends the run as a win while its goal is met. */
export const CASH_OUT: PlayerAction<z.output<typeof cashOutSchema>> = {
  sender: "seat",
  schema: cashOutSchema,
  candidates: ({ state, rules }, { id: player }) =>
    state.run && rules.settings.run.earlyExit
      ? [{ action: { type: "CASH_OUT", player }, label: "Cash out and win" }]
      : [],
  refuse(table) {
    const { run, goals } = table.rules.settings;
    if (!table.state.run) return refusal("NO_RUN", "Only a run can be cashed out.");
    if (!run.earlyExit) return refusal("NO_EARLY_EXIT", "This run is played to its last round.");
    const closed = notBetting(table);
    if (closed || goalMet(table, run.goal)) return closed;
    const progress = formatMoney(goalProgress(table, run.goal));
    return refusal("GOAL_NOT_MET", `${goalText(run.goal, goals[run.goal].target)} first: you are at ${progress}.`);
  },
  apply: (turn) => endRun(turn, "won"),
};
