import type { CrapsController, CrapsSeatView, CrapsView, RunView, TableState } from "@boxman/craps";
import type { Action, PlayerView } from "@boxman/engine";
import { isHeldBack } from "../src/games/craps/bets/kept.ts";
import { advise } from "../src/games/craps/tips/advice.ts";
import type { Advice, Advised } from "../src/games/craps/tips/advised.ts";
import { betToLevel } from "../src/games/craps/tips/spending.ts";
import { findMove, fitAmount } from "../src/table/play/moves.ts";

const PLAYER = "ann";
const MOST_PRESSES = 3000;

/** Records one thing that the player did, with how they stood before it. */
export interface Press extends Advice {
  readonly actions: readonly Action[];
  readonly staked: number;
  readonly spent: number;
  readonly bankroll: number;
  readonly wealth: number;
  readonly minimum: number;
  readonly target: number;
  readonly sevenOutsLeft: number | null;
}

export interface Following {
  readonly seed: string;
  readonly core: string;
  goesOn(view: CrapsView): boolean;
}

/** Returns the actions that the page sends when the player presses what a tip points to. */
function obey(table: Advised, { highlight, cheque = 0 }: Advice): Action[] {
  const { view, moves, bettor } = table;
  const repeat = { type: "REPEAT_BETS", cost: bettor.dueCost };
  const buttons: Record<string, Action[]> = {
    roll: [...(bettor.dueCost > 0 && !isHeldBack(bettor) ? [repeat] : []), { type: "ROLL" }],
    repeat: [repeat],
    reroll: [{ type: "REROLL_SHOP" }],
    clear: [{ type: "CLEAR_BETS" }],
    halve: [{ type: "SCALE_BETS", factor: 0.5 }],
    double: [{ type: "SCALE_BETS", factor: 2 }],
    levels: [{ type: "LEVEL_BET", betId: highlight === "levels" ? betToLevel(table)?.level : "" }],
    leave: view.phase === "ended" ? [{ type: "START_ROUND" }] : [],
  };
  const range = findMove(moves, "PLACE_BET", { betId: highlight })?.range;
  if (range) return [{ type: "PLACE_BET", betId: highlight, amount: fitAmount(range, cheque), keep: true }];
  return buttons[highlight] ?? [{ type: "BUY_CHIP", productId: highlight }];
}

/** Plays a run as someone who presses whatever the tip points to, and takes the first option of any choice. */
export function followTips(
  controller: CrapsController,
  { seed, core, goesOn }: Following,
): { readonly run: RunView; readonly presses: readonly Press[]; readonly dealt: boolean } {
  const { products, rules } = controller.content;
  const presses: Press[] = [];
  let state = controller.initialState({ seed });
  const send = (action: Action, trusted = false): readonly { cause?: unknown; amount?: unknown }[] => {
    const played = trusted ? controller.play(state, action) : controller.act(state, PLAYER, action);
    if (!played.ok) throw new Error(`On ${seed} with ${core}, ${action.type} was refused: ${played.message}`);
    state = played.state as TableState;
    return played.steps.flatMap(({ events }) => events);
  };
  for (const action of controller.game.authority.opening(PLAYER, "run")) send(action, true);
  // Not every core is dealt at every table, so the one that is wanted is put among the options.
  const dealt = state.seats.some(({ choice }) => choice?.options.some(({ id }) => id === core));
  const offered = { id: core, label: core, productId: core, action: { type: "PICK", player: PLAYER, productId: core } };
  state = {
    ...state,
    seats: state.seats.map((seat) =>
      seat.choice ? { ...seat, choice: { ...seat.choice, options: [offered] } } : seat,
    ),
  };
  let leftShopOf = 0;
  while (presses.length < MOST_PRESSES) {
    const { view, moves, choice }: PlayerView<CrapsView> = controller.view(state, PLAYER);
    const run = view.run as RunView;
    if (run.ended || !goesOn(view)) return { run, presses, dealt };
    if (view.phase === "ended" && !run.shop && !choice) {
      send({ type: "START_ROUND" });
      continue;
    }
    const bettor = view.seats[0] as CrapsSeatView;
    const bet: Advised["bet"] = (betId) => view.bets.find(({ id }) => id === betId);
    const table = { view, moves, bettor, products, environmentRules: rules, bet };
    const shopping = run.shop !== null && (view.phase === "ended" || leftShopOf !== run.ante);
    const advice = choice ? { text: "", highlight: "choice" } : (advise(table, shopping) as Advice);
    const { highlight } = advice;
    if (highlight === "leave") leftShopOf = run.ante;
    const actions = choice ? [{ type: "CHOOSE", option: choice.options[0]?.id }] : obey(table, advice);
    // What a roll itself posts is left out, such as a winning bet that stays up.
    const events = actions.flatMap((action) => (action.type === "ROLL" ? send(action).slice(0, 0) : send(action)));
    const paid = (staking: boolean): number =>
      events.reduce(
        (sum, { cause, amount }) =>
          cause && (cause === "stake") === staking ? sum - Math.min(0, Number(amount)) : sum,
        0,
      );
    const { bankroll, wealth } = bettor;
    const spent = choice ? 0 : paid(false);
    presses.push({
      ...advice,
      actions,
      staked: paid(true),
      spent,
      bankroll,
      wealth,
      minimum: view.limits.min,
      target: run.target,
      sevenOutsLeft: run.sevenOutsLeft,
    });
  }
  throw new Error(`On ${seed} with ${core}, the tips go round in circles.`);
}
