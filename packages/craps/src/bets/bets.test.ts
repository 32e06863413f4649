import { EMPTY_CATALOG } from "@boxman/engine";
import { ScenarioRunner } from "@boxman/engine/kit";
import { expect, test } from "vitest";
import { crapsKit } from "../kit/index.ts";

const runner = new ScenarioRunner([crapsKit], EMPTY_CATALOG);

/**
 * Plays a step such as `pass 10`, `3-4`, `down pass` or `on lay-4`. It may end with `= wealth/onTable` to check the
 * money, or with `!` to expect a refusal.
 */
function step(text) {
  const [doing, expecting] = text.split(" = ");
  const [wealth, onTable] = expecting?.split("/").map(Number) ?? [];
  const [first, second] = doing.replace("!", "").trim().split(" ");
  const expected = { wealth, onTable, refused: doing.endsWith("!") || undefined };
  if (/^\d-\d$/.test(first)) return { roll: first.split("-").map(Number), ...expected };
  if (first === "down") return { remove: second, ...expected };
  if (first === "on" || first === "off") return { call: second, working: first === "on", ...expected };
  return { bet: first, amount: Number(second), ...expected };
}

const POINTS_MADE = ["2-2, 2-2", "2-3, 2-3", "3-3, 3-3", "4-4, 4-4", "4-5, 4-5", "5-5, 5-5"];
const made = (count) => POINTS_MADE.slice(0, count).join(", ");

test.each([
  ["odds pay 2:1 on the 4, capped at 3×", "pass 10, 2-2, pass-odds 31!, pass-odds 30, pass-odds 1!, 1-3 = 1070/0"],
  ["odds pay 3:2 on the 9, capped at 4×", "pass 10, 4-5, pass-odds 41!, pass-odds 40, 4-5 = 1070/0"],
  ["odds pay 6:5 on the 6, capped at 5×", "pass 10, 2-4, pass-odds 51!, pass-odds 50, 3-3 = 1070/0"],
  [
    "lay odds pay 1:2 against the 10, capped at 6×",
    "dont-pass 10, 5-5, dont-pass-odds 61!, dont-pass-odds 60, 3-4 = 1040/0",
  ],
  [
    "don't pass comes down with its odds, and cannot go back",
    "dont-pass 10, 4-4, dont-pass-odds 30, down dont-pass = 1000/0, dont-pass 10!",
  ],
  ["pass comes down only before there is a point", "pass 10, down pass = 1000/0, pass 10, 2-2, down pass!"],
  ["a come bet is a contract once it has travelled", "2-2, come 10, down come, come 10, 2-3, down come-5!, come-5 5!"],
  ["come odds are returned on a come-out seven", "2-2, come 10, 2-3, come-odds-5 20, 2-2, 3-4 = 990/0"],
  [
    "come odds that are off are returned when their number rolls",
    "2-2, come 10, 2-3, come-odds-5 20, 2-2, 2-3 = 1010/0",
  ],
  [
    "come odds that are called on work on the come-out",
    "2-2, come 10, 2-3, come-odds-5 20, on come-odds-5, 2-2, 2-3 = 1040/0",
  ],
  ["pass odds that are called off are returned", "pass 10, 2-2, pass-odds 30, off pass-odds, 3-4 = 990/0"],
  ["don't come odds work on the come-out", "2-2, dont-come 10, 4-5, dont-come-odds-9 30, 2-2, 3-4 = 1030/0"],
  ["a put bet is a come bet made on its number", "put-6 10!, 2-2, put-6 10, put-odds-6 50, down put-6!, 3-3 = 1070/0"],
  [
    "place bets pay 9:5, 7:5 and 7:6 and stay up",
    "3-3, place-4 5, place-9 5, place-8 6, 2-2 = 1009/16, 4-5 = 1016/16, 4-4 = 1023/16",
  ],
  [
    "place, buy and hardway bets are off on the come-out",
    "place-6 6, buy-4 20, hard-8 5, 3-4 = 1000/31, 3-3 = 1000/31, 3-4 = 969/0",
  ],
  ["a call holds through wins and new rounds", "place-6 6, on place-6, 3-3 = 1007/6, 3-3 = 1014/6, 2-4 = 1021/6"],
  ["a call ends with its bet", "place-6 6, on place-6, 3-4 = 994/0, place-6 6, 3-4 = 994/6"],
  ["a bet that is off sits out a seven", "2-2, place-6 6, lay-5 30, off place-6, off lay-5, 3-4 = 1000/36"],
  ["only some bets can be called", "pass 10, field 5, big-6 5, off pass!, off field!, off big-6!, off place-6!"],
  ["winnings round down, then commission does", "lay-4 30, 3-4 = 1015/0, 3-3, buy-5 39, 2-3 = 1072/39"],
  ["a hardway loses the easy way", "2-2, hard-6 5, hard-10 5, 3-3 = 1045/10, 5-5 = 1080/10, 2-4 = 1075/5"],
  ["big 6 always works, and comes down when it wins", "big-6 10, 2-4 = 1010/0"],
  ["propositions pay on one roll", "any-7 1, any-craps 1, two 1, three 1, eleven 1, twelve 1, 1-1 = 1033/0"],
  ["a hop wins in either order", "hop-1-2 1, hop-3-3 1, 2-1 = 1014/0, hop-3-3 1, hop-2-4 1, 3-3 = 1043/0, hop-4-2 1!"],
  ["horn, world and C and E split evenly", "horn 6!, world 12!, c-and-e 3!, horn 4, world 5, c-and-e 2, 6-6 = 1059/0"],
  ["world pushes on a seven", "world 5, 3-4 = 1000/0"],
  ["fire loses with three points", `fire 1, ${made(3)}, 2-2, 2-2, 3-3, 3-4 = 999/0`],
  ["fire pays four points at the seven-out", `fire 1, ${made(4)}, 3-4 = 1000/1, 2-2, 3-4 = 1024/0`],
  ["fire pays five points at the seven-out", `fire 1, ${made(5)}, 2-2, 3-4 = 1249/0`],
  ["fire pays on the sixth point", `fire 1, ${made(6)} = 1999/0, fire 1!`],
  [
    "bonus bets are fixed by the first roll",
    "fire 1, fire 1, tall 2, down tall, tall 2, 5-6, fire 1!, down fire!, tall 1!, down tall!",
  ],
  [
    "small, tall and all are paid on completion",
    "small 1, tall 1, all 1, 1-1, 1-2, 2-2, 2-3, 3-3 = 1030/2, 4-4, 4-5, 5-5, 5-6, 6-6 = 1210/0",
  ],
  [
    "stakes are whole, above 0 and within the bankroll",
    "field 0!, field -5!, field 2.5!, field 1001!, field 1000 = 1000/1000",
  ],
  ["the field may pay triple on 12", "field 10, 6-6 = 1030", { "craps.pays.field.twelve": 3 }],
  ["odds multiples are settings", "pass 10, 2-2, pass-odds 101!, pass-odds 100", { "craps.oddsCap.take.4-10": 10 }],
  ["a cheaper part can make world a partial loss", "world 10, 3-4 = 998/0", { "craps.pays.anySeven": 3 }],
  [
    "commission up front is paid on each placing, and returned on a take-down",
    "3-3, buy-4 30 = 999, buy-4 10 = 998, 2-2 = 1076/40, down buy-4 = 1078/0, lay-4 40 = 1077, 3-4 = 1097",
    { "craps.commission.upFront": true },
  ],
  [
    "in crapless craps 2, 3, 11 and 12 are points and there is no don't side",
    "dont-pass 10!, pass 10, 6-6 = 1000/10, pass-odds 10, place-11 4, come 5, 5-6 = 1011/29, 6-6 = 1081/9, 5-6 = 1086/4",
    { "craps.crapless": true },
  ],
])("%s", (name, steps, knobs = {}) => {
  const text = JSON.stringify({ name, knobs, steps: steps.split(", ").map(step) });
  expect(runner.run([{ name, text }])).toEqual({ passed: 1, failed: 0, failures: [] });
});
