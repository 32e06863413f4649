import type { Command } from "commander";

export function declareHostingCommands(program: Command): void {
  program.commandsGroup("Hosting:");
}
