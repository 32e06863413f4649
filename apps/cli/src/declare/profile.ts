import { type Command, Option } from "commander";
import { jsonOption } from "./options.ts";

export function declareProfileCommands(program: Command): void {
  const profile = program
    .commandsGroup("Balance:")
    .command("profile")
    .description("take a balance profile out to a spreadsheet, and check what comes back");
  const shipped = (use: string): Option => new Option("--profile <name>", `the shipped profile ${use}`);

  profile
    .command("export")
    .description("write every key and its value")
    .argument("<file>", "a .csv or .json file")
    .addOption(shipped("to write"))
    .addOption(jsonOption())
    .action(async (file, options) => (await import("../commands/profile.ts")).exportProfile(file, options));

  profile
    .command("check")
    .description("list what a file would change, or what is wrong with it")
    .argument("<file>", "a .csv, .xlsx or .json file")
    .addOption(shipped("to compare it with"))
    .addOption(jsonOption())
    .action(async (file, options) => (await import("../commands/profile.ts")).checkProfile(file, options));
}
