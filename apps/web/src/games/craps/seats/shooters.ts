import type { CrapsSeatView, CrapsView } from "@boxman/craps";

export function shooterName(view: CrapsView, seatId: string | null): string {
  const seat = view.seats.find(({ id }) => id === seatId);
  return seat ? (seat.owner ?? "The bot") : "Nobody";
}

/** The seat that the dice go to after a seven-out: the next one round the table whose player is there. */
export function nextShooter({ seats, shooter }: CrapsView, present: readonly string[]): CrapsSeatView | undefined {
  const at = seats.findIndex(({ id }) => id === shooter);
  const others = [...seats.slice(at + 1), ...seats.slice(0, Math.max(0, at))];
  return others.find(
    ({ role, owner }) => role === "bot_shooter" || (role === "shooter" && present.includes(owner ?? "")),
  );
}

/** The one player whose page moves the table on between rounds: the shooter if they are there, or else the first bettor who is. */
export function dealer({ seats, shooter }: CrapsView, present: readonly string[]): string | undefined {
  const owner = seats.find(({ id }) => id === shooter)?.owner;
  if (owner && present.includes(owner)) return owner;
  return seats.find(({ id, role }) => role === "bettor" && present.includes(id))?.id;
}

const STALLS = { choice: "to choose", shop: "to shop", bets: "to bet", shooter: "to roll" };

/** Whom the table is waiting for, the player who is looking first, in few enough words for one line. */
export function waitingLine({ stall, you }: Pick<CrapsView, "stall" | "you">): string | undefined {
  if (!stall?.players.length) return undefined;
  const first = stall.players.some((id) => id === you) ? "you" : stall.players[0];
  const more = stall.players.length - 1;
  return `Waiting for ${first}${more > 0 ? ` and ${more} more` : ""} ${STALLS[stall.on]}.`;
}
