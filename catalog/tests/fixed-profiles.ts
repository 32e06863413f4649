import { readFileSync } from "node:fs";
import type { Profiles } from "@boxman/engine";

/** Tests play these in place of the shipped profiles, so that retuning the game breaks no test. None extends another. */
export const FIXED_PROFILES: Profiles = JSON.parse(
  readFileSync(new URL("fixed-profiles.json", import.meta.url), "utf8"),
);
