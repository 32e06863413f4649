import { readSettings } from "@boxman/engine";
import type { AuthoringKit } from "@boxman/engine/kit";
import { BET_FAMILIES } from "../bets/bet-id.ts";
import { RuleBook } from "../bets/rule-book.ts";
import { targetOf } from "../run/ante-target.ts";
import { limitsOf } from "../run/terms.ts";
import { CRAPS_KNOBS } from "../table/knobs.ts";
import { TEMPLATES } from "./templates.ts";

const ANTES_DRAWN_WHEN_ENDLESS = 12;

export const authoring: AuthoringKit = {
  stage: "ante",
  play: "roll",
  templates: TEMPLATES,
  seams: [
    {
      name: "Types",
      rule: "It type-checks, and keeps to one side's hooks.",
      codes: ["TYPE_ERROR", "WRONG_SIDE_HOOK"],
    },
    { name: "Dice", rule: "Both dice are 1 to 6, and the total is their sum.", codes: ["INVALID_ROLL"] },
    {
      name: "Settlement",
      rule: "It only resizes a win, refunds a loss or adds score.",
      codes: ["INVALID_SETTLEMENT"],
    },
    {
      name: "Commands",
      rule: "It asks the table only for what its kind and side may touch.",
      codes: ["INVALID_COMMAND", "INVALID_TABLE_ACTION"],
    },
  ],
  bench: [
    { bet: "pass", amount: 10 },
    { roll: [2, 2] },
    { bet: "place-6", amount: 12 },
    { bet: "field", amount: 10 },
    { roll: [3, 3] },
    { roll: [1, 3] },
  ],
  get suggestions() {
    const bets = [...new RuleBook("casino").byId.keys()];
    return { bet: bets, remove: bets, call: bets, level: bets, bets: [...new Set([...BET_FAMILIES, ...bets])] };
  },
  curves(profile) {
    const settings = readSettings(CRAPS_KNOBS, "craps", profile);
    const { lastAnte, maxBet } = settings.run;
    const antes = Array.from({ length: lastAnte || ANTES_DRAWN_WHEN_ENDLESS }, (_, index) => index + 1);
    const targets = { name: "Target", amounts: antes.map((ante) => targetOf(settings, ante)) };
    const limits = { name: "Maximum bet", amounts: antes.map((ante) => limitsOf(settings, ante).max) };
    return maxBet > 0 ? [targets, limits] : [targets];
  },
};
