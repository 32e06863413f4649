import type { CatalogRows } from "@boxman/engine";
import type { DataProduct } from "@boxman/sdk/data";
import type { Manifest } from "./source/manifest.ts";

/** Raise this when bundles that were compiled earlier can no longer be called in the same way. */
export const PACK_ABI = 1;

/** A bundle declares this variable. Its `default` holds what each product's file exports, by path. */
export const BUNDLE_GLOBAL = "boxmanPack";

/** A compiled pack holds all that is needed to play it, as plain JSON. */
export interface CompiledPack extends CatalogRows {
  readonly abi: number;
  /** This is the SHA-256, in hexadecimal, of the source and all the other fields. */
  readonly hash: string;
  readonly manifest: Manifest;
  /** This is the pack's code as one script, with the SDK inlined. */
  readonly bundle: string;
  /** Maps the id of each product, rule, mode and feat to the path of its file. */
  readonly files: Readonly<Record<string, string>>;
  /** Holds the products that are written as data, by path. It is absent if there are none. */
  readonly data?: Readonly<Record<string, DataProduct>>;
  /** Maps the name of each picture that a card shows to the path of its file. It is absent if no card has art. */
  readonly pictures?: Readonly<Record<string, string>>;
}
