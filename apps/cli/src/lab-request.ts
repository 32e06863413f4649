import { newSeed } from "@boxman/engine";
import type { Variant } from "@boxman/lab";
import type { FormatOptions } from "./reports/print.ts";
import { defaultGame, type VariantOptions, variantOf } from "./variant.ts";

const SEED_LENGTH = 12;

/** `edge`, `sim` and `tune` all take these options. */
export interface LabOptions extends VariantOptions, FormatOptions {
  readonly game?: string;
  readonly rules?: string;
  readonly seed?: string;
  readonly threads?: number;
}

/** Every job of the lab is asked with these. */
export interface LabRequest {
  readonly game: string;
  readonly rules: string | undefined;
  readonly variant: Variant;
  readonly seed: string;
}

export async function labRequest(options: LabOptions): Promise<LabRequest> {
  const variant = await variantOf(options);
  const { game = defaultGame(variant), rules, seed = newSeed().slice(0, SEED_LENGTH) } = options;
  return { game, rules, variant, seed };
}
