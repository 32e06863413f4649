import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BOXMAN } from "../../test/boxman-path.ts";
import { boxman, PLAIN_OUTPUT, scratchFolder } from "../../test/run-boxman.ts";

const play = (data, args, lines) => boxman(["play", "--data", data, ...args], lines);
const announced = ({ stdout }) => stdout.match(/\d and \d: .*|^.* Bankroll [\d,]+\.$/gm);
const lastStatus = ({ stdout }) => stdout.match(/^.* · Bankroll .*$/gm).at(-1);

test.each(["casino", "quick"])(
  "%s rules go through all four endings, with a field bet up when the point is made",
  (rules) => {
    const typed = [
      "pass 10",
      "roll",
      "pass 10",
      "roll",
      "pass 10",
      "roll",
      "field 5",
      "roll",
      "Don't Pass 20",
      "r",
      "r",
    ];
    const ran = play(scratchFolder(), ["--rules", rules, "--dice", "3-4,1-1,2-2,1-3,3-3,6-1"], typed);
    expect(announced(ran)).toEqual([
      "3 and 4: 7, a natural.",
      "Pass wins 10. Bankroll 1,010.",
      "1 and 1: 2, craps.",
      "Pass loses 10. Bankroll 1,000.",
      "2 and 2: 4. The point is 4.",
      "1 and 3: 4, the point: a winner.",
      "Pass wins 10. Bankroll 1,005.",
      "Field wins 5. Bankroll 1,015.",
      "3 and 3: 6. The point is 6.",
      "6 and 1: 7, seven out.",
      "Don't pass wins 20. Bankroll 1,035.",
    ]);
    expect([ran.status, ran.stderr]).toEqual([0, ""]);
  },
);

test.each([
  ["craps", "Six Appeal", "six-appeal"],
  ["blackjack", "Gold Leaf", "gold-leaf"],
])("free play at %s lists what can be equipped, and takes it by its name or its id", (game, name, id) => {
  const { stdout } = play(scratchFolder(), [game], ["equip", `equip ${name}`, `equip ${game}/${id}`, `equip ${id}x`]);
  for (const line of [`Equip ${name} [`, `${name} is yours.`, `${name} is equipped.`, `Did you mean "${id}"?`])
    expect(stdout).toContain(line);
  expect(stdout).not.toMatch(/\d\. Equip/);
});

test("leaving mid-round resumes there, and what cannot be done is explained", () => {
  const data = scratchFolder();
  play(data, ["--dice", "2-2"], ["pass 10", "roll", "odds", "quit", "roll"]);
  const ran = play(data, ["--dice", "2-2"], ["odds 5", "down pass", "dance", "roll"]);
  expect(ran.stdout).toContain("The point is 4 · Bankroll 960 · On the table 40");
  expect(ran.stdout).toContain("Odds on the 4 are capped at 3× your 10 pass bet.");
  expect(ran.stdout).toContain("Pass cannot come down once there is a point.");
  expect(ran.stdout).toContain('"dance" is not a command or a bet here.');
  expect(lastStatus(ran)).toContain("Bankroll 1,070");
});

test.each([[["quit"]], [[]]])("Mister Green meets a player who leaves mid-round with nothing, by %j", (leaving) => {
  const data = scratchFolder();
  const ran = play(data, ["--dice", "2-2,3-3"], ["roll", "field 1,000", "roll", ...leaving]);
  expect(announced(ran).at(-1)).toBe("Mister Green stakes you 1,000. Bankroll 1,000.");
  expect(lastStatus(play(data, [], []))).toContain("The point is 4 · Bankroll 1,000");
});

test("Ctrl-C goes through the same exit", async () => {
  const data = scratchFolder();
  const child = spawn(process.execPath, [BOXMAN, "play", "--data", data, "--dice", "2-2,3-3"], { env: PLAIN_OUTPUT });
  let shown = "";
  child.stdout.on("data", (chunk) => {
    shown += chunk;
  });
  child.stdin.write("roll\nfield 1000\nroll\n");
  await expect.poll(() => shown, { timeout: 30_000 }).toContain("Field loses 1,000");
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([0, null]);
  expect(lastStatus(play(data, [], []))).toContain("Bankroll 1,000");
});

test.each([
  ["is damaged: it is cut short", (text) => text.slice(0, 500)],
  ["is damaged: its contents do not match", (text) => text.replace('"balance":990', '"balance":99000')],
  ["cannot be opened: a newer Boxman wrote it", (text) => text.replace('"version":1', '"version":99')],
])("a save that %s is reported and kept", (message, damage) => {
  const data = scratchFolder();
  const file = join(data, "saves", "craps-casino.json");
  play(data, [], ["pass 10"]);
  const damaged = damage(readFileSync(file, "utf8"));
  writeFileSync(file, damaged);
  expect(play(data, [], ["roll"])).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(readFileSync(file, "utf8")).toBe(damaged);
  expect(lastStatus(play(data, ["--new"], []))).toContain("Bankroll 1,000");
  const aside = readdirSync(join(data, "saves")).find((name) => name !== "craps-casino.json");
  expect(readFileSync(join(data, "saves", aside), "utf8")).toBe(damaged);
});

test("a run saved with a pending choice resumes at that choice", () => {
  const data = scratchFolder();
  const options = ({ stdout }) => stdout.match(/^ +\d\. .*$/gm);
  const first = play(data, ["--run"], []);
  const resumed = play(data, ["--run"], ["pass 10", "2"]);
  expect(options(resumed)).toEqual(options(first));
  expect(resumed.stdout).toMatch(/Answer the open choice first\.[\s\S]* is yours\.[\s\S]*Ante 1/);
});

test("while a hand is in play the shop takes one line, until it is asked for", () => {
  const { stdout } = play(scratchFolder(), ["blackjack", "--run", "--seed", "x"], ["1", "bet", "look"]);
  const [choosing, dealt, looked] = stdout.split(/> (?:bet|look)\n/);
  expect(choosing).not.toContain("Cancel");
  expect(dealt).toMatch(/\d moves must wait: Finish this hand first\./);
  expect(dealt).not.toContain("Buy ");
  expect(looked).toMatch(/Buy .*\(Finish this hand first\.\)/);
});

test.each(["craps", "blackjack"])(
  "at %s the terminal and the agent offer the same moves with the same reasons",
  (game) => {
    const args = [game, "--run", "--seed", "same"];
    const [opening] = boxman(["agent", ...args]).stdout.split("\n");
    const chosen = JSON.stringify(JSON.parse(opening).moves.find((move) => move.enabled).action);
    const { moves } = JSON.parse(boxman(["agent", ...args], [chosen]).stdout.split("\n")[1]);
    const listed = play(scratchFolder(), args, ["1", "moves"]).stdout.split("> moves\n")[1].split("\n");
    expect(moves.some((move) => !move.enabled)).toBe(true);
    expect(listed.slice(moves.length)).toEqual(["Saved.", ""]);
    for (const [index, { label, reason }] of moves.entries()) {
      expect(listed[index].startsWith(label) && (!reason || listed[index].endsWith(`(${reason})`))).toBe(true);
    }
  },
);

test("the agent answers every line with the table, and says what it refused", () => {
  const sent = [
    '{"type":"PLACE_BET","betId":"pass","amount":10}',
    "",
    "pass 10",
    '{"type":"TIMEOUT"}',
    '{"type":"ROLL"}',
  ];
  const lines = boxman(["agent", "craps", "--dice", "5-6"], sent)
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.map(({ error }) => error?.code)).toEqual([
    undefined,
    undefined,
    "INVALID_ACTION",
    "FORBIDDEN_ACTION",
    undefined,
  ]);
  expect(lines.map(({ view }) => view.seats[0].bankroll)).toEqual([1000, 990, 990, 990, 1010]);
  expect(lines[0]).toMatchObject({ choice: null, over: false });
});

test("a run saved by the first release opens whole, on the packs and numbers that it began with, and plays on", () => {
  const data = scratchFolder();
  mkdirSync(join(data, "saves"));
  copyFileSync(
    new URL("../../test/fixtures/save-1.json", import.meta.url),
    join(data, "saves", "craps-casino-run.json"),
  );
  const ran = play(data, ["--run"], ["field 10", "roll", "field 10", "roll", "field 10", "roll"]);
  expect(ran.stdout).toContain("Ante 2 of 8 · Target 1,430");
  expect(ran.stdout).toContain("Old Faithful Every win pays 2 more.");
  expect(announced(ran)).toEqual([
    "3 and 3: 6.",
    "Place 6 wins 16 and stays up. Bankroll 1,285.",
    "Field loses 10. Bankroll 1,285.",
    "6 and 6: 12.",
    "Field wins 23. Bankroll 1,308.",
    "4 and 6: 10.",
    "Field wins 14. Bankroll 1,322.",
  ]);
});

test.each([
  [["play", "poker"], 'There is no game "poker"'],
  [["play", "--rules", "../x"], "casino or quick rules"],
  [["play", "--dice", "3-7"], '"3-7" is not a pair of dice'],
])("%j is wrong use", (args, message) => {
  expect(boxman([...args, "--data", scratchFolder()])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test("a huge line is refused without being echoed, and play goes on", () => {
  const ran = play(scratchFolder(), ["--dice", "3-4"], ["x".repeat(1e7), "pass 10", "roll"]);
  expect(ran.stdout).toContain("That line is longer than 1000 characters");
  expect(ran.stdout).not.toContain("xxx");
  expect(lastStatus(ran)).toContain("Bankroll 1,010");
});

test("the agent answers once for each line, whether it holds U+2028, is too deep or is too long", () => {
  const sent = [
    '{"type":"A\u2028B"}',
    "[".repeat(5000),
    " ".repeat(1e6),
    '{"type":"PLACE_BET","betId":"pass","amount":5}',
  ];
  const answers = boxman(["agent", "craps"], sent).stdout.trim().split("\n");
  expect(answers.map((line) => JSON.parse(line).error?.message)).toEqual([
    undefined,
    "Craps has no action A\u2028B.",
    "The line is nested more than 100 levels deep.",
    "The line is longer than 65536 characters.",
    undefined,
  ]);
});
