import type { DataProduct, Edit, Maker, Vocabulary } from "@boxman/sdk/data";
import { createContext, use } from "react";

/** Every control of the builder shares this. */
export interface Building {
  readonly vocabulary: Vocabulary;
  readonly product: DataProduct;
  /** Makes an edit, and returns true. If the result would not be valid, it shows why instead, and returns false. */
  change(edit: Edit, refit?: boolean): boolean;
}

/** A control changes its value through this. Its function gets any new parts, knobs and counters from the maker. */
export type Change<T> = (next: (make: Maker) => T) => boolean;

export const BuildingContext = createContext<Building | null>(null);

export function useBuilding(): Building {
  return use(BuildingContext) as Building;
}
