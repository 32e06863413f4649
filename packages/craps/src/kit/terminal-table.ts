import { formatMoney } from "@boxman/engine";
import type { Paint } from "@boxman/engine/kit";
import { areFair, type Faces, facesText, waysByTotal } from "../dice/faces.ts";
import type { Pair } from "../dice/scripted-dice.ts";
import type { CrapsSeatView, CrapsView, PositionView, RunView } from "../table/view.ts";

const CELL = 8;
const LABEL = 11;
/** Each face of a die is drawn as three rows. */
const PIPS = [
  ["     ", "  ●  ", "     "],
  ["●    ", "     ", "    ●"],
  ["●    ", "  ●  ", "    ●"],
  ["●   ●", "     ", "●   ●"],
  ["●   ●", "  ●  ", "●   ●"],
  ["●   ●", "●   ●", "●   ●"],
];

export function drawDice(dice: Pair, paint: Paint, indent = 2): string[] {
  const faces = dice.map((face) => [
    "╭───────╮",
    ...(PIPS[face - 1] ?? []).map((row) => `│ ${paint.bold(row)} │`),
    "╰───────╯",
  ]);
  return (faces[0] ?? []).map((_, row) => " ".repeat(indent) + faces.map((face) => face[row]).join(" "));
}

/**
 * Returns frames of dice sliding to rest. Their faces are worked out from the result, so the animation needs no
 * randomness.
 */
export function tumble([a, b]: Pair, paint: Paint): string[][] {
  return [7, 6, 5, 4, 3, 2, 1].map((left) =>
    drawDice([((a + left * 5) % 6) + 1, ((b + left * left) % 6) + 1], paint, 2 + left * left),
  );
}

/** Lists the faces of the dice, and the ways out of 36 in which they make each total. */
export function drawChances(faces: Faces): string[] {
  const ways = waysByTotal(faces);
  const row = (label: string, cells: readonly number[]): string =>
    `${label.padStart(LABEL - 1)}${cells
      .slice(2)
      .map((cell) => String(cell).padStart(4))
      .join("")}`;
  return [
    `${"Dice".padStart(LABEL - 1)}   ${facesText(faces)}`,
    row("Total", [...ways.keys()]),
    row("Ways in 36", ways),
  ];
}

function stakeOf({ stake, working, marked }: PositionView): string {
  return `${formatMoney(stake)}${working ? "" : " off"}${marked.length > 0 ? ` [${marked.join(" ")}]` : ""}`;
}

function centred(text: string, width: number): string {
  return text.padStart((width + text.length) >> 1).padEnd(width);
}

/** Draws the box numbers with the puck, and under them a row for each family of bets that stands on a number. */
function drawNumbers(view: CrapsView, seat: CrapsSeatView, paint: Paint): { lines: string[]; shown: Set<string> } {
  const places = view.bets.filter(({ family }) => family === "place").map(({ number }) => number);
  const numbers = places.length > 0 ? places : [4, 5, 6, 8, 9, 10];
  const boxed = view.bets.filter(({ family, number }) => number !== null && !["hard", "big", "hop"].includes(family));
  const stakes = new Map(seat.positions.map((position) => [position.betId, stakeOf(position)]));
  const width = Math.max(CELL, ...boxed.map(({ id }) => stakes.get(id)?.length ?? 0));
  const rule = (left: string, joint: string, right: string): string =>
    paint.green(`${" ".repeat(LABEL)}${left}${numbers.map(() => "─".repeat(width)).join(joint)}${right}`);
  const bar = paint.green("│");
  const row = (label: string, cells: readonly string[]): string =>
    `${label.padStart(LABEL - 1)} ${bar}${cells.join(bar)}${bar}`;
  const families = new Set(boxed.filter(({ id }) => stakes.has(id)).map(({ family }) => family));
  const rows = [...families].map((family) =>
    row(
      family.endsWith("odds") ? "odds" : family.replace("dont-", "don't "),
      numbers.map((number) => {
        const bet = boxed.find((each) => each.family === family && each.number === number);
        return paint.yellow(centred((bet && stakes.get(bet.id)) ?? "", width));
      }),
    ),
  );
  const heads = numbers.map((number) =>
    number === view.point ? paint.inverse(centred(`ON ${number}`, width)) : paint.bold(centred(String(number), width)),
  );
  const lines = [rule("╭", "┬", "╮"), row(view.point ? "" : "OFF", heads), ...rows, rule("╰", "┴", "╯")];
  return { lines, shown: new Set(boxed.map(({ id }) => id)) };
}

function drawRun(
  { ante, lastAnte, target, sevenOutsLeft, score, boss, nextBoss, betLevels }: RunView,
  paint: Paint,
): string[] {
  const levels = Object.entries(betLevels).map(([betId, level]) => `${betId} ${level}`);
  const left = sevenOutsLeft === null ? "" : ` · Seven-outs left ${sevenOutsLeft}`;
  return [
    `${paint.bold(`Ante ${ante}${lastAnte && ante <= lastAnte ? ` of ${lastAnte}` : ""}`)} · Target ${paint.yellow(formatMoney(target))}${left} · Score ${formatMoney(score)}`,
    ...(boss ? [paint.red(`Boss: ${boss.name}. ${boss.text}`)] : []),
    ...(nextBoss ? [paint.dim(`Next boss: ${nextBoss.name}. ${nextBoss.text}`)] : []),
    ...(levels.length > 0 ? [`Levels: ${levels.join(" · ")}`] : []),
  ];
}

export function drawTable(view: CrapsView, player: string, paint: Paint): string[] {
  const seat = view.seats.find(({ id }) => id === player);
  if (!seat) return [];
  const { lines, shown } = drawNumbers(view, seat, paint);
  const others = seat.positions
    .filter(({ betId }) => !shown.has(betId))
    .map((position) => `${view.bets.find(({ id }) => id === position.betId)?.name} ${paint.yellow(stakeOf(position))}`);
  const phase = { "come-out": "Coming out", point: `The point is ${view.point}`, ended: "Between rounds" }[view.phase];
  const { min, max } = view.limits;
  const limits = `Bets ${formatMoney(min)} ${max === null ? "and up" : `to ${formatMoney(max)}`}`;
  return [
    ...(view.run ? drawRun(view.run, paint) : []),
    ...(areFair(view.faces) ? [] : drawChances(view.faces)),
    ...lines,
    ...(others.length > 0 ? [`${" ".repeat(LABEL + 1)}${others.join(" · ")}`] : []),
    `${phase} · Bankroll ${paint.bold(formatMoney(seat.bankroll))} · On the table ${formatMoney(seat.wealth - seat.bankroll)} · ${paint.dim(limits)}`,
  ];
}
