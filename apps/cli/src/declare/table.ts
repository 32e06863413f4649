import { type Command, InvalidArgumentError } from "commander";
import { dataOption, jsonOption } from "./options.ts";
import { withFormatOptions, withPackOptions, withVariantOptions } from "./variant-options.ts";

function dicePairs(text: string): number[][] {
  return text
    .split(/[,;\s]+/)
    .filter(Boolean)
    .map((pair) => {
      if (/^[1-6]-[1-6]$/.test(pair)) return pair.split("-").map(Number);
      throw new InvalidArgumentError(`"${pair}" is not a pair of dice, like 3-4.`);
    });
}

function withTableOptions(command: Command): Command {
  return withVariantOptions(
    command
      .option("--rules <name>", "at craps, casino (the default) or quick")
      .option("--run", "play a run, not free play")
      .option("--seed <seed>", "deal from this seed")
      .option("--dice <pairs>", "how the first rolls fall, like 3-4,2-2", dicePairs),
  );
}

export function declareTableCommands(program: Command): void {
  program.commandsGroup("Play:");

  withTableOptions(
    program
      .command("play")
      .description("play in the terminal")
      .argument("[game]", "the game (default: that of --mode or --pack, or craps)"),
  )
    .option("--new", "set the saved table aside and start afresh")
    .addOption(dataOption())
    .action(async (game, options) => (await import("../commands/play.ts")).play(game, options));

  withTableOptions(
    program
      .command("agent")
      .description("play by lines of JSON: the table out, an action in")
      .argument("<game>", "the game"),
  )
    .addOption(jsonOption().hideHelp())
    .action(async (game, options) => (await import("../commands/agent.ts")).agent(game, options));

  withPackOptions(
    program.command("scenario").description("run scripted cases").argument("<file...>", "one scenario a line"),
  )
    .option("--game <game>", "the game of scenarios that name none")
    .addOption(jsonOption())
    .action(async (files, options) => (await import("../commands/scenario.ts")).scenario(files, options));

  withFormatOptions(withVariantOptions(program.command("catalog").description("list the products, rules and modes")))
    .option("--game <game>", "only this game's")
    .action(async (options) => (await import("../commands/catalog.ts")).catalog(options));
}
