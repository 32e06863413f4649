import {
  acquire,
  askForRoom,
  availableProducts,
  drawOffers,
  nameField,
  noRoom,
  settleChoice,
  type TunedProduct,
  uidField,
  unavailable,
} from "@boxman/engine";
import { emit } from "../table/events.ts";
import { type CrapsTurn, seatAction } from "../table/rules.ts";
import { shooterOf } from "../table/state.ts";
import { tagsOf, unownedChips } from "./shop.ts";

/** Takes a product that a choice offered for nothing. */
export const PICK = seatAction(
  "PICK",
  { productId: nameField, replace: uidField.optional() },
  {
    sender: "choice",
    refuse: (table, { productId, replace }, seat) =>
      unavailable(table, productId) ?? noRoom(seat, table.content.product(productId), replace),
    ask: (table, action, seat) => askForRoom(table, seat, table.content.product(action.productId), action),
    apply: (turn, { productId, replace }, seat) =>
      acquire(turn, seat.id, turn.content.product(productId), { how: "picked", replace }),
  },
);

function offer(
  turn: CrapsTurn,
  player: string,
  prompt: string,
  products: readonly TunedProduct[],
  cancellable: boolean,
): void {
  if (products.length === 0) return;
  const options = products.map(({ id, def }) => ({
    id,
    label: def.name,
    productId: id,
    action: { type: "PICK", player, productId: id },
  }));
  turn.edit(player).choice = { prompt, options, cancellable };
  emit(turn, { type: "OFFERED", products: products.map(({ id }) => id) });
}

export function offerCores(turn: CrapsTurn, player: string): void {
  const cores = availableProducts(turn).filter(({ def }) => def.kind === "core");
  const drawn = drawOffers(turn.content, cores, turn.rules.settings.run.cores, new Set(), turn.stream("cores"));
  offer(turn, player, "Choose a core for this run.", drawn, true);
}

/** Lets the shooter pick a chip. A bot takes the first while it has room. */
export function offerShooterChips(turn: CrapsTurn): void {
  const shooter = shooterOf(turn.state);
  if (!shooter) return;
  const bot = shooter.role === "bot_shooter";
  if (bot && shooter.loadout.slots.length >= shooter.loadout.capacity) return;
  const drawn = drawOffers(
    turn.content,
    unownedChips(turn, "shooter", [shooter]),
    turn.rules.settings.run.shooterPicks,
    tagsOf(turn, turn.state.seats),
    turn.stream("shooter-chips"),
  );
  offer(turn, shooter.id, "Pick a shooter chip.", drawn, !bot);
  if (bot) settleChoice(turn, shooter.id);
}
