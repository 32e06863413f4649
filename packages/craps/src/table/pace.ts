import { type Action, findSeat, hasChoice } from "@boxman/engine";
import { runOver } from "../run/run-state.ts";
import { type CrapsTable, roundOf } from "./rules.ts";
import { bettorsOf, type CrapsPublicState, type CrapsSeat, canShoot, shooterOf } from "./state.ts";
import { isAway, stillShopping } from "./waiting.ts";

/**
 * Returns the next action for the server to send at a table that it paces. The server marks absent players as away,
 * makes sure that someone present has the dice, passes the dice after a seven-out, and starts each round. Each of these
 * is an action that a player could have sent, and the rules never take one by themselves.
 */
export function pace(table: CrapsTable, gone: readonly string[]): Action | undefined {
  const { state, rules } = table;
  if (runOver(table)) return undefined;
  const here = bettorsOf(state).filter(({ away }) => !away);
  const hasGone = ({ id, missed }: CrapsSeat): boolean => gone.includes(id) || missed >= rules.settings.pace.patience;
  const absent = here.find(hasGone);
  if (absent && !here.every(hasGone)) return { type: "STEP_AWAY", player: absent.id };

  // Any action counts as a sign of life from its player, so it is sent for the one who has missed the fewest turns.
  const [sender] = here.filter(({ id }) => !hasChoice(table, id)).sort((a, b) => a.missed - b.missed);
  if (!sender) return undefined;
  const player = sender.id;
  const { finished } = roundOf(table);
  const shooter = shooterOf(state);
  const stranded = !shooter || (finished && isAway(state, shooter));
  const [next] = shootersInTurn(state);
  if (stranded && !next) return { type: "TAKE_SHOOTER_SEAT", player };
  if (!finished) return undefined;
  const wanted = findSeat(state, state.nextShooter ?? null);
  const due = wanted && !isAway(state, wanted) ? wanted : (stranded || state.sevenedOut) && next;
  if (due && due !== shooter) return { type: "CHANGE_SHOOTER", player, newShooterId: due.id };
  return stillShopping(state).length === 0 ? { type: "START_ROUND", player } : undefined;
}

/** Lists the other shooters who are not away, going round the table from the one who has the dice. */
function shootersInTurn(state: CrapsPublicState): CrapsSeat[] {
  const { seats } = state;
  const at = seats.findIndex(({ id }) => id === state.shooter);
  const others = [...seats.slice(at + 1), ...seats.slice(0, Math.max(0, at))];
  return others.filter((seat) => canShoot(seat) && !isAway(state, seat));
}
