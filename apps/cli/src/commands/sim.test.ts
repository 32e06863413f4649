import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { sameJson } from "@boxman/engine";
import { expect, test } from "vitest";
import { BOXMAN } from "../../test/boxman-path.ts";
import { boxman, scratchFolder } from "../../test/run-boxman.ts";

const json = (line) => JSON.parse(boxman([...line.split(" "), "--json"]).stdout);

test.each([
  "sim --strategy three-point-molly --rolls 600,000 --chip six-appeal",
  "sim --strategy martingale --rolls 200 --bankroll 300 --sessions 3000",
  "sim --runs 20 --bot quick --set craps.run.lastAnte=3",
])("%s gives the same result for a seed on any number of threads", (line) => {
  const [one, three] = [1, 3].map((threads) => ({
    ...json(`${line} --seed same --threads ${threads}`),
    rollsPerSecond: 0,
  }));
  expect(one.rolls ?? one.runs).toBeGreaterThan(0);
  expect(three).toEqual(one);
});

test("the simulator's net result is the agent's on the same seed", () => {
  const actions = Array(60).fill([
    '{"type":"PLACE_BET","betId":"field","amount":10}',
    '{"type":"ROLL"}',
    '{"type":"START_ROUND"}',
  ]);
  const last = boxman(["agent", "craps", "--seed", "twin"], actions.flat()).stdout.trim().split("\n").at(-1);
  const { rolls, net, wagered } = json("sim --strategy field --rolls 60 --seed twin");
  expect([rolls, wagered, 1000 + net]).toEqual([60, 600, JSON.parse(last).view.seats[0].wealth]);
});

test("a strategy can come from a file", () => {
  const file = join(scratchFolder(), "mine.json");
  writeFileSync(file, `\uFEFF${JSON.stringify({ bets: [{ bet: "pass", amount: 10 }] })}`);
  expect(json(`sim --strategy ${file} --rolls 1e4 --seed s`).net).toBe(
    json("sim --strategy pass --rolls 10000 --seed s").net,
  );
});

test("a pack's game is the default, and its products end the report", () => {
  const pack = join(scratchFolder(), "mine");
  boxman(["new", pack, "--game", "blackjack"]);
  const { stdout } = boxman(["sim", "--runs", "1", "--bot", "basic", "--seed", "s", "--pack", pack]);
  expect(stdout).toMatch(
    /Each stage.*\nProduct [^\n]*\n(mine\/[^\n]*\n){2}\nIntervals are 95%\.\nThe seed was s\.\n$/s,
  );
});

test("a profile against itself differs by exactly zero", () => {
  const zero = { value: 0, low: 0, high: 0 };
  expect(json("sim --runs 10 --bot quick --against standard").difference).toEqual({
    winRate: zero,
    stage: zero,
    score: zero,
  });
});

test("edges and strategies follow edited dice", () => {
  // With a 6 in place of one die's 1, there are 2 ways to a twelve, which pays 30 to 1.
  expect(json("edge --bet twelve --dice 623456,123456")[0].edge).toBe("-13/18");
  expect(json("sim --strategy pass --rolls 1000 --dice 111111").edge.value).toBe(1);
});

test("edges are fractions, under a chip and under another pay table", () => {
  expect(json("edge --bet place-6 --chip six-appeal")).toEqual([
    { bet: "place-6", edge: "-1/4", percent: -25, stake: 600 },
  ]);
  expect(boxman("edge --bet field --set craps.pays.field.twelve=3 --csv".split(" ")).stdout).toBe(
    "bet,edge,percent\nfield,1/36,2.7777777777\n",
  );
});

test.each([
  ["edge --bet pass --chip hot-hand", 1, "Only simulation can answer."],
  ["edge --dice 123457", 2, "six digits from 1 to 6"],
  ["edge --bet pas", 2, 'Did you mean "pass"?'],
  ["edge --game blackjack --dice 123456", 2, "Leave out --dice"],
  ["sim --game blackjack --strategy pass", 2, "Simulate whole runs."],
  ["sim", 2, "Give --strategy NAME or --runs N."],
  ["sim --strategy iron-cros", 2, 'Did you mean "iron-cross"?'],
  ["sim --strategy pass --rolls 0", 2, "Give a whole number from 1"],
  ["sim --strategy pass-odds --rules quick", 2, 'There is no bet "pass-odds" at this table.'],
  ["sim --runs 5 --bot nobody", 2, 'has no bot "nobody"'],
  ["sim --runs 5 --set craps.run.lastAnte=-1", 2, "must be from 0 to 100"],
  ["tune --win-rate 35% --knob craps.crapless", 2, "is not a number"],
])("%s exits with %i and says why", (line, status, message) => {
  expect(boxman(line.split(" "))).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test("Ctrl-C stops a simulation", async () => {
  const interruptedAfter = async (milliseconds) => {
    const child = spawn(process.execPath, [BOXMAN, ..."sim --strategy pass --rolls 1e12 --threads 2".split(" ")]);
    const [stderr, closed] = [text(child.stderr), once(child, "close")];
    await setTimeout(milliseconds);
    child.kill("SIGINT");
    const [status, signal] = await closed;
    // On a slow machine the signal may come before the job has begun.
    return signal && milliseconds < 10_000 ? interruptedAfter(milliseconds * 4) : { status, stderr: await stderr };
  };
  expect(await interruptedAfter(1000)).toEqual({ status: 1, stderr: expect.stringContaining("Cancelled.") });
});

test("tune writes a profile that a simulation then plays at the win rate asked for", () => {
  const out = join(scratchFolder(), "proposal.json");
  const short = ["sevenOuts=2", "lastAnte=1"].map((knob) => `--set craps.run.${knob}`);
  const runs = "--rules quick --bot line --runs 250 --seed c --threads 1";
  const tuning = `--win-rate 35% --knob craps.run.initialTarget=505..1500 --out ${out}`;
  const { hit, trials, changes } = json(`tune ${runs} ${short.join(" ")} ${tuning}`);
  const { wins } = trials.find((trial) => sameJson(trial.changes, changes));
  expect([hit, wins.value]).toEqual([true, expect.closeTo(0.35, 1)]);
  expect(json(`sim ${runs} --profile ${out}`).winRate).toBe(wins.value);
});

test("a strategy says which of its chips act only in runs", () => {
  const chips = ["seniority", "opening-act", "piggy-bank", "hot-hand"].map((id) => `--chip ${id}`).join(" ");
  expect(json(`sim --strategy pass --rolls 100 ${chips}`).notes).toEqual([
    expect.stringMatching(/^Part of what Seniority does happens only in runs: it reads the ante/),
    expect.stringMatching(/Opening Act .* changes when an ante starts/),
    expect.stringMatching(/^Piggy Bank acts only in runs/),
  ]);
});

test("a strategy with a stop needs a bankroll, and reports how often each stop was reached", () => {
  const file = join(scratchFolder(), "stops.json");
  writeFileSync(file, JSON.stringify({ bets: [{ bet: "pass", amount: 10 }], stopLoss: 10, stopWin: 10 }));
  expect(json(`sim --strategy ${file}`).code).toBe("NEEDS_BANKROLL");
  const { stops } = json(`sim --strategy ${file} --bankroll 100 --rolls 1000 --sessions 40000 --seed s`).limited;
  // One decision of the pass line ends each session. The bound is four standard errors.
  expect(Math.abs(stops.stopWin.value - 244 / 495)).toBeLessThan(0.01);
  expect(stops.stopWin.value + stops.stopLoss.value).toBeCloseTo(1, 9);
});

test("blackjack's edge follows its products, and names one that never fired", () => {
  const [found] = json(
    "edge --game blackjack --chip midas-touch --chip loyalty-card --rounds 3000 --seed s --threads 1",
  );
  expect(found).toMatchObject({ bet: "hand", stake: 100, rounds: 3000 });
  expect(found.high).toBeLessThan(0);
  expect(found.notes.slice(1)).toEqual([expect.stringContaining("Loyalty Card never fired")]);
});
