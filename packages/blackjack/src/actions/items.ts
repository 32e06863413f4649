import {
  type Action,
  cannotAfford,
  cardText,
  type Seat,
  type TunedProduct,
  tableAction,
  useItem,
} from "@boxman/engine";
import { idleEdit } from "../products/targets.ts";
import { unusable } from "../products/usable.ts";
import { type BlackjackTable, type BlackjackTurn, liveRound, phaseOf } from "../state.ts";
import { cannotSpend, runOver } from "./timing.ts";

const use = useItem<BlackjackTable>(
  (table, product, seat) => runOver(table) ?? unusable(table, seat, product, phaseOf(table.state)),
);

function productUsed({ content }: BlackjackTable, { uid }: Action, { holdings }: Seat): TunedProduct {
  return content.product(holdings.items.find((item) => item.uid === uid)?.id as string);
}

export const USE_ITEM: typeof use = {
  ...use,
  refuse: (table, action, seat) =>
    use.refuse?.(table, action, seat) ??
    idleEdit(table, productUsed(table, action, seat).def, (action.targets ?? []) as string[]),
  ask(table, action, seat) {
    const choice = use.ask?.(table, action, seat);
    const { def, knobs } = productUsed(table, action, seat);
    // Where there are two targets, only the card says which is which.
    return choice && def.targets.length > 1
      ? { ...choice, prompt: `${cardText(def, knobs)} ${choice.prompt}` }
      : choice;
  },
};

export const TABLE_ACTION = tableAction<BlackjackTable, BlackjackTurn>({
  closed: runOver,
  offered: ({ state }) => state.quotes.actions,
  taken: ({ state }) => state.aids.actionsTaken,
  refuse: (table, { cost, label }, seat) =>
    liveRound(table.state) ? cannotAfford(seat, cost, label) : cannotSpend(table, seat, cost, label),
  apply({ state }, _seatId, actionId) {
    state.aids = { ...state.aids, actionsTaken: [...state.aids.actionsTaken, actionId] };
  },
});
