import type { PackSource } from "../src/index.ts";
import { modeFile } from "./mode-pack.ts";

/** Makes the file of a feat, which has a line for each field. */
export function featFile(id: string, fields: object): PackSource {
  return { [`feats/${id}.json`]: JSON.stringify({ id, name: id, text: `Do ${id}.`, ...fields }, null, 2) };
}

function core(id: string, command: string): PackSource {
  return {
    [`products/${id}.ts`]: `import { defineProduct, gain, pay } from "@boxman/sdk";
export default defineProduct({ id: "${id}", name: "${id}", kind: "core", text: "For a test.", onRoll: () => [${command}] });`,
  };
}

/** Whatever the dice show, `midas` and `croesus` gain 1,000 at each roll, and `pauper` loses everything. */
export const TRAIL: PackSource = {
  "pack.json": JSON.stringify({ name: "trail", version: "1.0.0", game: "craps" }),
  ...core("midas", "gain(1000)"),
  ...core("croesus", "gain(1000)"),
  ...core("pauper", "pay(1000000)"),
  ...modeFile("second", { name: "Second", stake: true, scale: { "craps.run.levelCost": 150 } }),
  ...modeFile("third", { name: "Third", stake: true, extends: "second" }),
  ...modeFile("dare", { name: "Dare" }),
  ...featFile("play", { measure: "runs", unlocks: ["croesus", "craps/six-appeal"] }),
  ...featFile("win", { measure: "wins", core: "midas", unlocks: ["dare"] }),
  ...featFile("climb", { measure: "stage", goal: 2, mode: "second" }),
  ...featFile("rolls", { measure: "events", event: { type: "ROLLED" }, over: "all", goal: 100 }),
  ...featFile("long-run", { measure: "events", event: { type: "ROLLED" }, goal: 100 }),
  ...featFile("staked", { measure: "events", event: { type: "SETTLED", betId: "fi*" }, sum: "stake", goal: 100 }),
  ...featFile("bold", { measure: "events", event: { type: "SETTLED" }, highest: "stake", goal: 100 }),
};
