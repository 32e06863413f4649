import type { CatalogRows } from "@boxman/engine";
import type { Manifest } from "./source/manifest.ts";

/** Goes up when a bundle that was compiled before could no longer be called as it is. */
export const PACK_ABI = 1;

/** The variable that a bundle declares. Its `default` holds what each product's file exports, by path. */
export const BUNDLE_GLOBAL = "boxmanPack";

/** A pack that needs nothing else to be played. It is plain JSON. */
export interface CompiledPack extends CatalogRows {
  readonly abi: number;
  /** SHA-256, in hexadecimal, of all the other fields and of the source. */
  readonly hash: string;
  readonly manifest: Manifest;
  /** A script, with the SDK inlined. */
  readonly bundle: string;
  /** The path of each product's and rule's file, by its id. */
  readonly files: Readonly<Record<string, string>>;
}
