import { type Action, formatMoney, type GameEvent, type Move } from "@boxman/engine";
import type { Paint, TerminalKit } from "@boxman/engine/kit";
import { facesText } from "../dice/faces.ts";
import type { CrapsEvent } from "../table/events.ts";
import { RUN_ENDINGS } from "../table/status.ts";
import type { CrapsView } from "../table/view.ts";
import { drawChances, drawDice, drawTable, tumble } from "./terminal-table.ts";

function lineFor(event: CrapsEvent, paint: Paint, nameOf: (id: string) => string): string[] {
  switch (event.type) {
    case "ROLLED": {
      const [top = "", middle = "", ...rest] = drawDice(event.dice, paint);
      const skills = event.skill.map(
        ({ product, gates }) =>
          `  ${nameOf(product)}: ${gates.map(({ gate, passed }) => `${gate} ${passed ? "✓" : "✗"}`).join(", ")}`,
      );
      return [
        top,
        middle,
        ...rest.map((line, row) => (row === 0 ? `${line}  ${paint.bold(event.call)}` : line)),
        ...skills,
      ];
    }
    case "SETTLED":
      return [{ win: paint.green, loss: paint.red, push: paint.dim }[event.kind](event.line)];
    case "LEVELLED":
      return [`${event.name} is now level ${event.level}.`];
    case "BLIND_CLEARED":
      return [paint.yellow(`Ante ${event.ante} is cleared.`)];
    case "TARGET_CHANGED":
      return [paint.yellow(`The target is now ${formatMoney(event.target)}.`)];
    case "DICE_CHANGED":
      return [paint.yellow(`${nameOf(event.product)} changes the dice to ${facesText(event.faces)}.`)];
    case "RUN_ENDED":
      return [paint.bold(`${RUN_ENDINGS[event.ended]}. Score ${formatMoney(event.score)}.`)];
    case "TRACE":
      return traceLines(event, nameOf).map(paint.cyan);
    default:
      return [];
  }
}

function traceLines(event: Extract<CrapsEvent, { type: "TRACE" }>, nameOf: (id: string) => string): string[] {
  const { hook, steps } = event as Extract<CrapsEvent, { hook: "onPostRoll" | "onPostResolve" }>;
  if (hook === "onPostRoll") {
    return steps.map(
      ({ product, before, after }) => `  ${nameOf(product)}: ${before.dice.join("-")} → ${after.dice.join("-")}`,
    );
  }
  if (hook !== "onPostResolve") return [];
  return steps.flatMap(({ product, before, after }) =>
    after.flatMap((now, index) =>
      (["payout", "principalReturned", "score"] as const)
        .filter((field) => now[field] !== before[index]?.[field])
        .map((field) => {
          const what = { payout: "pays", principalReturned: "returns", score: "scores" }[field];
          return `  ${nameOf(product)}: ${now.betId} ${what} ${formatMoney(before[index]?.[field] ?? 0)} → ${formatMoney(now[field] ?? 0)}`;
        }),
    ),
  );
}

/** Turns a bet as people type it, such as `place 6` or `Don't Come`, into its id. */
function betIdOf(words: readonly string[]): string {
  return words.join("-").toLowerCase().replace(/['’]/g, "");
}

function place(words: readonly string[], moves: readonly Move[]): Action | undefined {
  const offered = (betId: string): Action | undefined =>
    moves.find(({ action }) => action.type === "PLACE_BET" && action.betId === betId)?.action;
  const whole = offered(betIdOf(words));
  if (whole) return whole;
  const amount = Number(words.at(-1)?.replace(/[$,]/g, ""));
  const known = offered(betIdOf(words.slice(0, -1)));
  return known && !Number.isNaN(amount) ? { ...known, amount } : undefined;
}

function listBets({ bets, run }: CrapsView, moves: readonly Move[], only: string): string[] {
  const listed = bets.filter(({ id }) =>
    only
      ? id.startsWith(only)
      : moves.some(({ action, enabled }) => enabled && action.type === "PLACE_BET" && action.betId === id),
  );
  if (listed.length === 0) return [only ? `No bet's name starts with "${only}".` : "No bet can be made just now."];
  return listed.map(({ id, pays, about, level }) => {
    const raised = level && run?.betLevels[level];
    return `${id.padEnd(18)} ${pays}${raised ? `, at level ${raised}` : ""}${only ? `. ${about}` : ""}`;
  });
}

function interpret(words: readonly string[], moves: readonly Move[], view: CrapsView): Action | string[] | undefined {
  const [verb = "", ...rest] = words;
  switch (verb) {
    case "roll":
    case "r": {
      const [power, angle, hold] = rest.map((word) => Number(word) / 100);
      return { type: "ROLL", skillInput: rest.length > 0 ? { power, angle, hold } : undefined };
    }
    case "bet":
      return (
        place(rest, moves) ?? {
          type: "PLACE_BET",
          betId: betIdOf(rest.length > 1 ? rest.slice(0, -1) : rest),
          amount: Number(rest.at(-1)) || 1,
        }
      );
    case "odds": {
      const flat = moves.find(({ action, enabled }) => enabled && action.betId === "dont-pass-odds")
        ? "dont-pass"
        : "pass";
      return place([`${flat}-odds`, ...rest], moves);
    }
    case "down":
    case "remove":
      return { type: "REMOVE_BET", betId: betIdOf(rest) };
    case "on":
    case "off":
      return { type: "SET_WORKING", betId: betIdOf(rest), working: verb === "on" };
    case "level":
      return { type: "LEVEL_BET", betId: betIdOf(rest) };
    case "next":
      return { type: "START_ROUND" };
    case "dice":
      return drawChances(view.faces);
    case "bets":
      return listBets(view, moves, betIdOf(rest));
    default:
      return place(words, moves);
  }
}

function wrapped(words: readonly string[]): string {
  return words.join(" ").replace(/(.{60,72}) /g, "$1\n      ");
}

function hints(moves: readonly Move[], paint: Paint): string[] {
  const enabled = moves.filter((move) => move.enabled).map(({ action }) => action);
  const names = enabled
    .filter(({ type }) => type === "PLACE_BET")
    .map(({ betId }) => String(betId).replace(/(?<!any)-\d+/g, "-N"));
  const commands = {
    ROLL: "roll",
    START_ROUND: "next",
    REMOVE_BET: "down BET",
    SET_WORKING: "on|off BET",
    LEVEL_BET: "level BET",
    EQUIP_CHIP: "equip",
  };
  const usable = Object.entries(commands).filter(([type]) => enabled.some((action) => action.type === type));
  return [
    ...(names.length > 0 ? [`${paint.dim("Bets:")} ${wrapped([...new Set(names)])}`] : []),
    `${paint.dim("Type:")} ${[...(names.length > 0 ? ["BET AMOUNT"] : []), ...usable.map(([, usage]) => usage), "help", "quit"].join(" · ")}`,
  ];
}

/** These moves matter only with several players, and the terminal seats one. */
const MULTIPLAYER_MOVES = ["READY", "WAIT_FOR_ME", "CHANGE_SHOOTER", "NEXT_SHOOTER", "ADD_BOT_SHOOTER", "STEP_AWAY"];

export const terminal: TerminalKit<CrapsView> = {
  draw: drawTable,
  announce: (events: readonly GameEvent[], paint, nameOf) =>
    (events as readonly CrapsEvent[]).flatMap((event) => lineFor(event, paint, nameOf)),
  frames: (events, paint) =>
    (events as readonly CrapsEvent[]).flatMap((event) => (event.type === "ROLLED" ? tumble(event.dice, paint) : [])),
  typed: [
    "ROLL",
    "START_ROUND",
    "PLACE_BET",
    "REMOVE_BET",
    "CLEAR_BETS",
    "SET_WORKING",
    "LEVEL_BET",
    "START_RUN",
    ...MULTIPLAYER_MOVES,
  ],
  equip: "EQUIP_CHIP",
  hints,
  commands: [
    { usage: "BET [AMOUNT]", does: "make or add to a bet: pass 10, place-6 12, field" },
    { usage: "odds [AMOUNT]", does: "back your line bet; full odds by default" },
    { usage: "roll [POWER ANGLE HOLD]", does: "throw the dice; a throw's parts are each 0 to 100" },
    { usage: "down BET", does: "take a bet down" },
    { usage: "on BET, off BET", does: "call a bet on or off" },
    { usage: "bets [NAME]", does: "list the bets on offer, or explain some" },
    { usage: "dice", does: "show the dice's faces, and the chance of each total" },
    { usage: "level BET", does: "in a run, raise a bet's level" },
    { usage: "next", does: "leave the shop and start the next round" },
  ],
  interpret,
  unasked: ({ phase, run }) => (phase === "ended" && !run?.shop && !run?.ended ? { type: "START_ROUND" } : undefined),
  departure: { type: "STEP_AWAY" },
};
