/** A mode resolves to a profile, which holds the mode's id under this key. */
export const MODE_KEY = "mode";

export type ModeId = `${string}/${string}`;

/** Free play and the plain run are built in. Every other mode is a run that a pack defines. */
export type Mode = "free" | "run" | ModeId;

/** Tells the id of a pack's mode from a built-in mode and from the name of a profile, neither of which has a slash. */
export function isModeId(name: string): name is ModeId {
  return name.includes("/");
}

/** Returns the id for a name that a pack's file gives. A name that leaves out its pack is in that pack. */
export function idInPack(pack: string, given: string): string {
  return given.includes("/") ? given : `${pack}/${given}`;
}
