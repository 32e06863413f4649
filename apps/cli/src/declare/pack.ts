import type { Command } from "commander";

export function declarePackCommands(program: Command): void {
  program.commandsGroup("Pack:");
}
