#!/usr/bin/env node
// Runs the built command with the tests' fixed profiles in place of the shipped ones.
import { readFileSync } from "node:fs";
import "../../../scripts/short-lived.js";

const { PROFILES, WRITTEN_PROFILES } = await import(new URL("../dist/shipped-profiles.js", import.meta.url));
const fixed = JSON.parse(readFileSync(new URL("../../../catalog/tests/fixed-profiles.json", import.meta.url), "utf8"));
for (const profiles of [PROFILES, WRITTEN_PROFILES]) {
  for (const name of Object.keys(profiles)) delete profiles[name];
  Object.assign(profiles, fixed);
}
await import("../../../bin/boxman.js");
