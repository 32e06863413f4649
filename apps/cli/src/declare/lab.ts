import { type Command, InvalidArgumentError, Option } from "commander";
import { collect, wholeNumber } from "./options.ts";
import { withFormatOptions, withVariantOptions } from "./variant-options.ts";

function labCommand(program: Command, name: string, description: string): Command {
  const command = program
    .command(name)
    .description(description)
    .option("--game <game>", "the game (default: that of --mode or --pack, or craps)")
    .option("--rules <name>", "at craps, casino (the default) or quick");
  return withFormatOptions(withVariantOptions(command));
}

function simulating(command: Command): Command {
  return command
    .option("--seed <seed>", "the same seed gives the same result on any number of threads")
    .option("--threads <n>", "how many threads (default: one for each core)", wholeNumber(1, 256));
}

function count(flags: string, description: string, max: number): Option {
  return new Option(flags, description).argParser(wholeNumber(1, max));
}

/** Reads a share, which may be written as `35%`, `35` or `0.35`. */
function percentage(text: string): number {
  const value = Number(text.replace(/%$/, ""));
  const share = text.endsWith("%") || value >= 1 ? value / 100 : value;
  if (share > 0 && share < 1) return share;
  throw new InvalidArgumentError("Give a percentage between 0 and 100.");
}

function diceOption(): Option {
  return new Option("--dice <faces>", "edited dice, like 623456,123456 (default: fair)");
}

export function declareLabCommands(program: Command): void {
  program.commandsGroup("Measure:");

  const edge = labCommand(program, "edge", "solve the house edges of craps, or simulate that of blackjack")
    .option("--bet <id>", "only this bet")
    .addOption(diceOption())
    .option("--chip <id>", "with this product; may be repeated, in slot order", collect)
    .addOption(
      count(
        "--stake <n>",
        "the stake, with its rounding (default: at craps 600 with chips, and no rounding without; at blackjack 100)",
        1e12,
      ),
    )
    .optionsGroup("Blackjack:")
    .addOption(count("--rounds <n>", "how many rounds (default: 10,000,000, or 400,000 with products)", 1e11));
  simulating(edge).action(async (options) => (await import("../commands/edge.ts")).edge(options));

  simulating(labCommand(program, "sim", "simulate a betting strategy, or whole runs"))
    .option("--list", "list the strategies and bots")
    .option("--chip <id>", "start with this product; may be repeated, in slot order", collect)
    .optionsGroup("A strategy:")
    .option("--strategy <name|file>", "a built-in strategy, or a JSON file")
    .addOption(diceOption())
    .addOption(count("--rolls <n>", "how many rolls; with --bankroll, in each session", 1e12).default(1_000_000))
    .addOption(count("--bankroll <n>", "start each session with this, and report the risk of ruin", 1e14))
    .addOption(count("--sessions <n>", "how many sessions (default: 10,000, or fewer if they are long)", 1e9))
    .optionsGroup("Whole runs:")
    .addOption(
      count("--runs <n>", "how many runs", 1e8).conflicts(["strategy", "rolls", "bankroll", "sessions", "dice"]),
    )
    .addOption(
      new Option("--bot <name|file.ts>", "who plays them (default: best, with casual beside it)").conflicts("strategy"),
    )
    .addOption(
      new Option(
        "--against <profile|mode|pack|built-in>",
        "play the same seeds on that too, without --set or --chip",
      ).conflicts("strategy"),
    )
    .action(async (options) => (await import("../commands/sim.ts")).sim(options));

  simulating(labCommand(program, "tune", "propose a profile for a win rate, or find the strongest pairs or play"))
    .option("--bot <name|file.ts>", "who plays the runs (default: the best; with --pairs, the quick one)")
    .addOption(
      count("--runs <n>", "runs for each profile tried (default: 1,000), or for each pair or line reported (200)", 1e6),
    )
    .optionsGroup("A win rate:")
    .option("--win-rate <percent>", "the target, like 35%", percentage)
    .option("--knob <key[=min..max]>", "a key that may move; may be repeated", collect)
    .option("--out <path>", "write the proposed profile there, as JSON; with --exploits, the replays' folder")
    .optionsGroup("Pairs:")
    .addOption(new Option("--pairs", "search pairs and slot orders").conflicts(["winRate", "knob", "out"]))
    .option("--among <id>", "pair only these products; may be repeated", collect)
    .option("--with <id>", "only pairs that hold this product")
    .optionsGroup("Exploits:")
    .addOption(
      new Option("--exploits", "search for the strongest way to play").conflicts([
        "winRate",
        "knob",
        "pairs",
        "among",
        "with",
        "bot",
      ]),
    )
    .addOption(count("--tries <n>", "runs that the search plays before it confirms (default: 2,000)", 1e6))
    .action(async (options) => (await import("../commands/tune.ts")).tune(options));
}
