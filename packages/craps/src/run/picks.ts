import { drawOffers, productOptions, settleChoice, slotsFilled, type TunedProduct, tagsOfSeats } from "@boxman/engine";
import { emit } from "../table/events.ts";
import type { CrapsTurn } from "../table/rules.ts";
import { shooterOf } from "../table/state.ts";
import { offerable, unownedChips } from "./shop.ts";

function offer(
  turn: CrapsTurn,
  player: string,
  prompt: string,
  products: readonly TunedProduct[],
  cancellable: boolean,
): void {
  if (products.length === 0) return;
  // This replaces a pick that is still open from the ante before. Stored tables rely on that to play on as they did.
  turn.edit(player).choice = { prompt, options: productOptions("PICK", player, products), cancellable };
  emit(turn, { type: "OFFERED", products: products.map(({ id }) => id) });
}

export function offerCores(turn: CrapsTurn, player: string): void {
  if (turn.seat(player).loadout.core) return;
  const cores = offerable(turn, ({ def }) => def.kind === "core");
  const drawn = drawOffers(turn.content, cores, turn.rules.settings.run.cores, new Set(), turn.stream("cores"));
  offer(turn, player, "Choose a core for this run.", drawn, true);
}

/** Lets the shooter pick a chip. A bot shooter takes the first one offered, as long as it has a free slot. */
export function offerShooterChips(turn: CrapsTurn): void {
  const shooter = shooterOf(turn.state);
  if (!shooter) return;
  const bot = shooter.role === "bot_shooter";
  if (bot && slotsFilled(turn.content, shooter.loadout.slots) >= shooter.loadout.capacity) return;
  const drawn = drawOffers(
    turn.content,
    unownedChips(turn, "shooter", [shooter]),
    turn.rules.settings.run.shooterPicks,
    tagsOfSeats(turn.content, turn.state.seats),
    turn.stream("shooter-chips"),
  );
  offer(turn, shooter.id, "Pick a shooter chip.", drawn, !bot);
  if (bot) settleChoice(turn, shooter.id);
}
