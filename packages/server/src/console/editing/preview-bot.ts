/** Returns the bot that plays a preview unless the designer picks another: the quick one, or else the game's best. */
export function previewBot(bots: readonly string[]): string | undefined {
  return bots.includes("quick") ? "quick" : bots[0];
}
