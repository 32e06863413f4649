import { Command, CommanderError } from "commander";
import { description, version } from "../../../package.json";
import { declareHostingCommands } from "./declare/hosting.ts";
import { declareLabCommands } from "./declare/lab.ts";
import { declarePackCommands } from "./declare/pack.ts";
import { declareProfileCommands } from "./declare/profile.ts";
import { declareReleaseCommands } from "./declare/release.ts";
import { declareTableCommands } from "./declare/table.ts";
import { EXIT, explain } from "./exit.ts";

const program = new Command("boxman")
  .description(description)
  .version(version)
  .showHelpAfterError("(add --help for usage)")
  .exitOverride();

declareTableCommands(program);
declareLabCommands(program);
declareProfileCommands(program);
declareReleaseCommands(program);
declarePackCommands(program);
declareHostingCommands(program);

// Exit quietly when a reader such as `head` closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.wrongUse;
  else process.exitCode = explain(error, process.argv.includes("--json"));
}
