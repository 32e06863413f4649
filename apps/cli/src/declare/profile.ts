import type { Command } from "commander";

export function declareProfileCommands(program: Command): void {
  program.commandsGroup("Profile:");
}
