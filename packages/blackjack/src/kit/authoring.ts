import { EMPTY_CATALOG } from "@boxman/engine";
import type { AuthoringKit } from "@boxman/engine/kit";
import { blackjack } from "../game.ts";
import { stageMinimum } from "../run/stages.ts";
import { TEMPLATES } from "./templates.ts";

const STAGES_DRAWN_WHEN_ENDLESS = 12;
const MOST_STAGES_DRAWN = 100;

export const authoring: AuthoringKit = {
  stage: "stage",
  play: "hand",
  templates: TEMPLATES,
  seams: [
    { name: "Types", rule: "It type-checks, and uses only blackjack's hooks.", codes: ["TYPE_ERROR", "UNKNOWN_HOOK"] },
    {
      name: "Cards",
      rule: "Values, limits and naturals are ones that a hand can have.",
      codes: ["INVALID_CARD_VALUE", "INVALID_NATURAL", "INVALID_NUMBER"],
    },
    {
      name: "Settlement",
      rule: "Payouts and terms are whole amounts that suit the outcome.",
      codes: ["INVALID_SETTLEMENT", "INVALID_TERMS"],
    },
    {
      name: "Commands",
      rule: "It asks the table only for what the table offers.",
      codes: ["INVALID_COMMAND", "INVALID_TABLE_ACTION"],
    },
  ],
  bench: [{ deal: 100, player: "10H 9D", dealer: "10S 7C" }, { play: "stand" }],
  suggestions: { player: ["10H 9D"], dealer: ["10S 7C"], next: ["5H"], shoe: ["5H"] },
  curves(profile) {
    const controller = blackjack.controller(EMPTY_CATALOG, profile);
    const opened = controller.open({ seed: "curve" }, "player", "run");
    if (!opened.ok) return [];
    const { rounds, stageRounds } = controller.rules.settings.run;
    const length = Math.min(MOST_STAGES_DRAWN, Math.ceil(rounds / stageRounds) || STAGES_DRAWN_WHEN_ENDLESS);
    const table = controller.table(opened.state);
    return [{ name: "Minimum bet", amounts: Array.from({ length }, (_, index) => stageMinimum(table, index + 1)) }];
  },
};
