import { blackjack } from "./blackjack.ts";
import { craps } from "./craps.ts";
import type { Starter } from "./starter.ts";

/** By the id of the game. The first is the default. */
export const STARTERS: ReadonlyMap<string, Starter> = new Map(Object.entries({ craps, blackjack }));
