import { type Command, Option } from "commander";
import { collect, jsonOption, keyOption, serverOption, wholeNumber } from "./options.ts";

function dependencyOption(): Option {
  return new Option("--pack <path>", "a pack that it depends on, as a folder or an archive (repeatable)")
    .argParser(collect)
    .default([], "none");
}

export function declarePackCommands(program: Command): void {
  program.commandsGroup("Modding:");

  program
    .command("new <dir>")
    .description("start a pack, with two products, their scenarios, a test and editor types")
    .option("--game <game>", "craps (the default) or blackjack")
    .option("--name <name>", "the pack's name, if not the folder's")
    .addOption(new Option("--server <url>", "the server to install the tools from and publish to").env("BOXMAN_SERVER"))
    .addOption(jsonOption())
    .action(async (folder, options) => (await import("../commands/new.ts")).newPack(folder, options));

  program
    .command("dev")
    .argument("[dir]", "the pack's folder", ".")
    .description("play a pack at a local table, which checks and reloads it on every save")
    .addOption(new Option("--port <n>", "0 picks a free one").argParser(wholeNumber(0, 65_535)).default(3001))
    .addOption(dependencyOption())
    .addOption(jsonOption())
    .action(async (folder, options) => (await import("../commands/dev.ts")).dev(folder, options));

  program
    .command("check")
    .argument("[dir]", "the pack's folder or archive", ".")
    .description("validate a pack's folder or archive, as the registry will")
    .addOption(dependencyOption())
    .addOption(jsonOption())
    .action(async (folder, options) => (await import("../commands/check.ts")).check(folder, options));

  program
    .command("pack")
    .argument("[dir]", "the pack's folder or archive", ".")
    .description("write a pack's archive: the same bytes from the same source")
    .option("--out <file>", "where to write it (default: NAME-VERSION.tgz, here)")
    .addOption(jsonOption())
    .action(async (folder, options) => (await import("../commands/pack.ts")).pack(folder, options));

  program
    .command("publish")
    .argument("[dir]", "the pack's folder or archive", ".")
    .description("send a pack's folder or archive to a server's registry")
    .addOption(serverOption())
    .addOption(keyOption())
    .addOption(jsonOption())
    .action(async (folder, options) => (await import("../commands/publish.ts")).publish(folder, options));

  program
    .command("yank")
    .argument("<name>", "the pack's name")
    .argument("[version]", "the version to take down")
    .description("take a published pack down for good")
    .option("--all", "take down every version")
    .addOption(serverOption())
    .addOption(keyOption())
    .addOption(jsonOption())
    .action(async (name, version, options) => (await import("../commands/yank.ts")).yank(name, version, options));
}
