import { fileURLToPath } from "node:url";

/** The built command, as users get it. */
export const SHIPPED_BOXMAN = fileURLToPath(new URL("../../../bin/boxman.js", import.meta.url));

/** Tests have fixed profiles. Benchmarks and screenshots, which share their harnesses, have the shipped ones. */
export const HAS_FIXED_PROFILES = "VITEST" in process.env;

export const BOXMAN = HAS_FIXED_PROFILES ? fileURLToPath(new URL("boxman-fixed.js", import.meta.url)) : SHIPPED_BOXMAN;
