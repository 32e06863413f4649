import type { CrapsView } from "@boxman/craps";

export function shooterName(view: CrapsView, seatId: string | null): string {
  const seat = view.seats.find(({ id }) => id === seatId);
  return seat ? (seat.owner ?? "The bot") : "Nobody";
}

const STALLS = { choice: "to choose", shop: "to shop", bets: "to bet", shooter: "to roll", return: "to come back" };

/** Says in one line whom the table is waiting for. The player who is looking is named first. */
export function waitingLine({ stall, you }: Pick<CrapsView, "stall" | "you">): string | undefined {
  if (!stall?.players.length) return undefined;
  const first = stall.players.some((id) => id === you) ? "you" : stall.players[0];
  const more = stall.players.length - 1;
  return `Waiting for ${first}${more > 0 ? ` and ${more} more` : ""} ${STALLS[stall.on]}.`;
}

/** Names the other players who are away. */
export function awayLine({ seats, you }: Pick<CrapsView, "seats" | "you">): string | undefined {
  const away = seats.filter((seat) => seat.away && seat.id !== you).map(({ id }) => id);
  if (away.length === 0) return undefined;
  return away.length === 1 ? `${away[0]} is away.` : `${away[0]} and ${away.length - 1} more are away.`;
}
