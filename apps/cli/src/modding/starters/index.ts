import { blackjack } from "./blackjack.ts";
import { craps } from "./craps.ts";
import type { Starter } from "./starter.ts";

/** Maps each game's id to its starter pack. The first is the default. */
export const STARTERS: ReadonlyMap<string, Starter> = new Map(Object.entries({ craps, blackjack }));
