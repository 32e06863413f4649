import type { ProductDef, Sided } from "@boxman/engine";

// These rules keep commands within the seams. The shooter's side never touches money, the bettor's side never touches
// the dice, and a chip never touches the run's economy, whether directly or through a product that it hands out.

/** These commands make money or change the run's economy. */
const ECONOMY_COMMANDS = [
  "gain",
  "gainShareOfTarget",
  "cashChip",
  "stockProduct",
  "restockShop",
  "scaleTarget",
  "dealBoss",
];
/** These change what a player has or what a roll pays, but make no money. */
const BETTOR_COMMANDS = ["pay", "addResale", "raiseLevel", "returnBet", "dismissBoss", "giveChip", "copyChip"];

export function isChip({ kind, side }: Pick<ProductDef, "kind" | "side">): boolean {
  return kind === "permanent" && side !== undefined;
}

/** A modifier that has a side is held to the same limits as a chip. */
export function isChipLike({ kind, side }: Sided): boolean {
  return side !== undefined && (kind === "permanent" || kind === "modifier");
}

export function forbids(source: Sided, command: string): string | undefined {
  const isShooter = source.side === "shooter";
  if (command === "setFace") return isShooter ? undefined : 'Only a product with side: "shooter" can change a die.';
  const isEconomy = ECONOMY_COMMANDS.includes(command);
  if (isShooter && (isEconomy || BETTOR_COMMANDS.includes(command))) {
    return `The shooter's side touches neither money nor bets, so it cannot give ${command}.`;
  }
  return isChipLike(source) && (isEconomy || command === "addSevenOuts")
    ? `A chip cannot touch the run's economy, so it cannot give ${command}. Use defineProduct, without a side.`
    : undefined;
}

export function mayTouch(source: Sided, product: Sided): boolean {
  return source.side === undefined || (source.side === "shooter") === (product.side === "shooter");
}

export function mayGive(source: Sided, product: Sided): boolean {
  return mayTouch(source, product) && (!isChipLike(source) || isChipLike(product));
}
