import { type Action, type Move, sameJson } from "@boxman/engine";
import type { BotSeat } from "@boxman/engine/kit";

type Fields = Readonly<Record<string, unknown>>;

/** A field that the move does not list, such as a throw's `skillInput`, is the player's to add. */
function allows({ action, enabled, range }: Move, fields: Fields): boolean {
  const fits = ([name, value]: [string, unknown]): boolean => {
    if (name !== "amount" || !range) return !(name in action) || sameJson(action[name], value);
    return (
      typeof value === "number" && value >= range.min && value <= range.max && (value - range.min) % range.step === 0
    );
  };
  return enabled && Object.entries(fields).every(fits);
}

/** Returns the action of the first enabled move that allows these fields, with the fields filled in. */
export function legalAction(seat: BotSeat<unknown>, type: string, fields: Fields = {}): Action | undefined {
  // Naming the bet spares the game from listing all the others.
  const subjects = typeof fields.betId === "string" ? [fields.betId] : undefined;
  const move = seat.moves([type], subjects).find((each) => allows(each, fields));
  return move && { ...move.action, ...fields, type };
}
