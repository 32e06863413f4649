import { type Command, Option } from "commander";
import { collect, jsonOption } from "./options.ts";

export function withPackOptions(command: Command): Command {
  return command
    .option("--pack <path>", "load this pack too, from a folder or an archive; may be repeated", collect)
    .option("--trust", "call the code of --pack directly, not in the sandbox: only for your own");
}

export function withVariantOptions(command: Command): Command {
  return withPackOptions(command)
    .option("--profile <name|file>", "a shipped profile, or a CSV or JSON file (default: standard)")
    .option("--mode <id>", "a pack's mode, which is a run with a profile of its own")
    .option("--set <key=value>", "change one key of the profile; may be repeated", collect);
}

export function withFormatOptions(command: Command): Command {
  return command.addOption(jsonOption()).addOption(new Option("--csv", "print CSV").conflicts("json"));
}
