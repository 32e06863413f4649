import type { Command } from "commander";
import { jsonOption, keyOption, serverOption, wholeNumber } from "./options.ts";

export function declareReleaseCommands(program: Command): void {
  const release = program
    .commandsGroup("Balance:")
    .command("release")
    .description("keep a server's content as files, and send it to another server");

  release
    .command("pull")
    .description("write a release as files, leaving alone any that a pull did not write")
    .argument("<dir>", "the folder to write")
    .option("--release <number>", "an earlier release, in place of the live one", wholeNumber(1, 2 ** 31 - 1))
    .option("--force", "replace the release's files even if they have been edited")
    .addOption(serverOption())
    .addOption(keyOption())
    .addOption(jsonOption())
    .action(async (folder, options) => (await import("../commands/release.ts")).pull(folder, options));

  release
    .command("push")
    .description("make a draft that turns the live release into a folder's files")
    .argument("<dir>", "a folder that pull has written")
    .option("--name <name>", "the draft's name")
    .option("--publish", "publish the draft too")
    .option("--note <text>", "the release's note for staff")
    .option("--player-note <text>", "the release's note for players")
    .addOption(serverOption())
    .addOption(keyOption())
    .addOption(jsonOption())
    .action(async (folder, options) => (await import("../commands/release.ts")).push(folder, options));
}
