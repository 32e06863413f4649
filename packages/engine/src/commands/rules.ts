import type { z } from "zod";
import type { ProductDef } from "../catalog/product.ts";
import type { Owned } from "../ownership/owned.ts";
import type { TunedProduct } from "../profile/content.ts";
import type { Offer } from "../shop/offers.ts";
import type { CheckedCommand } from "./command.ts";

/** A source is the copy whose hook gave a command. It may have left its seat since. */
export interface Source {
  readonly seatId: string;
  readonly item: Owned;
  readonly product: TunedProduct;
  /** If the command came from a table action, this is that action's label. */
  readonly label?: string;
}

/** An origin says where a question came from: a call of a hook, or a table action. */
export type Origin = (
  | { readonly hook: string; readonly input: readonly unknown[]; readonly item: Owned }
  | { readonly actionId: string; readonly cost: number }
) & {
  /** If the question lies within others, these are the labels of the answers that led to it. */
  readonly answers?: readonly string[];
  /** This is what the product remembered and read when the question was worked out. */
  readonly known?: string;
};

/** The rules on sides need to know only this much of a row. */
export type Sided = Pick<ProductDef, "kind" | "side">;

/** A game supplies these rules for commands. `T` is its table, and `U` is its turn. */
export interface CommandRules<T = unknown, U = unknown> {
  /** This is the schema of the game's own commands. It holds the shared ones too, so make it with `withSharedCommands`. */
  readonly schema: z.ZodType<CheckedCommand>;
  /** Carries out one of the game's own commands. */
  carryOut(turn: U, command: CheckedCommand, source: Source): void;
  /** Says why a row may not give the command of this name, if it may not. */
  forbids?(source: Sided, command: string): string | undefined;
  /** Lists the names of any rows that one of the game's own commands refers to, so that the guard can check them. */
  rowsNamed?(command: CheckedCommand): readonly string[];
  /** Says whether a row may hand out a product, and whether it may change or destroy one. By default it may. */
  mayGive?(source: Sided, product: Sided): boolean;
  mayTouch?(source: Sided, product: Sided): boolean;
  /** Says whether a row may make a copy sell for more than it cost. By default it may. */
  mayMint?(source: Sided): boolean;
  /** Lists the wanted products that could be offered now. */
  offerable(table: T, wanted: (product: TunedProduct) => boolean): readonly TunedProduct[];
  /** Lists what is on the shop's shelves, or returns undefined while the shop is closed. */
  shelves(table: T): readonly Offer[] | undefined;
  /** Puts one more offer on the open shop's shelves, and prices it. */
  shelve(turn: U, offer: Omit<Offer, "price">): void;
}
