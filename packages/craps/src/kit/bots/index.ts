import type { Bot } from "@boxman/engine/kit";
import type { CrapsRules } from "../../table/rules.ts";
import type { CrapsView } from "../../table/view.ts";
import { player } from "./player.ts";
import { random } from "./random.ts";
import { BOTH_SIDES, BROAD_BUILDS, BUILDS, EVERY_TOTAL, WHOLE_LAYOUT } from "./styles.ts";

const builders = Object.entries(BUILDS).map(([name, style]) => [
  name,
  player({ about: `Builds around ${style.about}`, styles: () => [style], levels: true, shops: true }),
]);

/** The best comes first. */
export const bots: Readonly<Record<string, Bot<CrapsRules, CrapsView>>> = {
  best: player({
    about: "Plays any build that starts well, with side bets",
    styles: () => BROAD_BUILDS,
    levels: true,
    shops: true,
  }),
  casual: player({
    about: "Plays one build's bets alone, picked at random",
    styles: () => Object.values(BUILDS),
    levels: true,
    shops: true,
  }),
  quick: player({
    about: "Plays a few bets and decides quickly, for previews",
    styles: () => BROAD_BUILDS,
    levels: true,
    shops: true,
  }),
  ...Object.fromEntries(builders),
  "only-levels": player({
    about: "Spreads levels over the whole layout, and buys nothing else",
    styles: () => [WHOLE_LAYOUT],
    levels: true,
    shops: false,
  }),
  hedger: player({
    about: "Levels bets on both sides, or if that is refused, bets that cover every total; buys nothing else",
    styles: ({ run }) => [run.refuseOpposing ? EVERY_TOTAL : BOTH_SIDES],
    levels: true,
    shops: false,
  }),
  "never-spends": player({
    about: "Bets on what its core favours, and buys nothing",
    styles: () => BROAD_BUILDS,
    levels: false,
    shops: false,
  }),
  random,
};
