import { DEFAULT_REGISTRY } from "@boxman/catalog";
import { craps } from "@boxman/craps";
import { expect, test } from "vitest";
import { findMove, fitAmount } from "#table/play/moves.ts";
import { advise, favouredBet } from "./advice.ts";
import { takeAllDown } from "./bulk-bets.ts";

const RUNS = 25;
/** A standard run starts with this cheque selected. */
const CHEQUE = 25;
const controller = craps.controller(DEFAULT_REGISTRY, {});

/** Returns the action of a player who does only what the tip says. */
function obey(table) {
  const { moves, bettor } = table;
  const start = findMove(moves, "START_ROUND");
  if (start?.enabled) return start.action;
  const { highlight } = advise(table);
  if (highlight === "roll") return { type: "ROLL" };
  if (highlight === "clear") return takeAllDown(table)[0];
  if (highlight === "levels") return { type: "LEVEL_BET", betId: favouredBet(bettor) };
  const { action, range } = findMove(moves, "PLACE_BET", { betId: highlight });
  return { ...action, amount: fitAmount(range, CHEQUE) };
}

function clearsFirstAnte(seed, tag) {
  let played = controller.open({ seed }, "ann", "run");
  for (;;) {
    expect(played.ok).toBe(true);
    const { view, moves, choice, over } = controller.view(played.state, "ann");
    if (view.run.ante > 1 || over) return view.run.ante > 1;
    const action = choice
      ? { type: "CHOOSE", option: choice.options.find(({ card }) => card.synergyTags.includes(tag)).id }
      : obey({ view, moves, bettor: view.seats[0], bet: (betId) => view.bets.find(({ id }) => id === betId) });
    played = controller.act(played.state, "ann", action);
  }
}

test.each(["line", "dont", "come", "place", "field", "hardways", "props", "longshot"])(
  "with the %s core, a newcomer who only follows the tips clears the first ante more often than not",
  (tag) => {
    const cleared = Array.from({ length: RUNS }, (_, run) => clearsFirstAnte(`tips-${run}`, tag)).filter(Boolean);
    expect(cleared.length).toBeGreaterThan(RUNS / 2);
  },
);
