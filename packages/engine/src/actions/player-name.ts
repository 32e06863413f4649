const PLAYER_NAME = /^[\p{L}\p{N}]([\p{L}\p{M}\p{N} _.'-]{0,30}[\p{L}\p{M}\p{N}_.'-])?$/u;

/**
 * Says whether a person may use this name. Colons are not allowed, since the seats that a game adds itself use them.
 */
export function isPlayerName(name: string): boolean {
  return PLAYER_NAME.test(name);
}

/** Says whether a seat is a person's own, and not one that a game added. Its id may be an alias rather than a name. */
export function isPersonSeat(id: string): boolean {
  return !id.includes(":");
}

/** Says whether two names differ only in case, or in the form of a character. */
export function isSameName(one: string, other: string): boolean {
  return one.normalize("NFKC").toLowerCase() === other.normalize("NFKC").toLowerCase();
}
