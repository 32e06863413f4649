const PLAYER_NAME = /^[\p{L}\p{N}]([\p{L}\p{M}\p{N} _.'-]{0,30}[\p{L}\p{M}\p{N}_.'-])?$/u;

/** Whether a person could sit down under this name. The seats that a game adds for itself have a colon in theirs. */
export function isPlayerName(name: string): boolean {
  return PLAYER_NAME.test(name);
}
