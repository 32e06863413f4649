import { Store } from "#ui/store.ts";

const KEY = "boxman:preferences";

export interface Preferences {
  readonly muted: boolean;
  readonly animate: boolean;
  readonly shortcuts: boolean;
  readonly coach: boolean;
  /** At craps, these say whether a roll first puts the last bets back, and whether a run shows the whole layout. */
  readonly keepBets: boolean;
  readonly allBets: boolean;
  /** This is the name that the visitor uses at a table. */
  readonly name: string;
  /** This says who chose that name: an account's id, "guest", or null if that is not known yet. */
  readonly nameOwner: string | null;
}

/** Maps preferences that are on or off to their labels. */
export type Switches = Partial<Record<Exclude<keyof Preferences, "name" | "nameOwner">, string>>;

export const preferences = new Store<Preferences>({
  muted: false,
  animate: true,
  shortcuts: true,
  coach: true,
  keepBets: true,
  allBets: false,
  name: "",
  nameOwner: null,
});

if (typeof window !== "undefined") {
  try {
    preferences.set({ ...preferences.initial, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") });
    preferences.subscribe(() => localStorage.setItem(KEY, JSON.stringify(preferences.get())));
  } catch {
    // A browser may forbid storage. Preferences then last as long as the page does.
  }
}

export function prefer(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change });
}

export function mayAnimate(): boolean {
  return preferences.get().animate && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
