import type { Command } from "commander";

export function declareTableCommands(program: Command): void {
  program.commandsGroup("Play:");
}
