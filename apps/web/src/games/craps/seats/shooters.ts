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
