import { blackjackKit } from "@boxman/blackjack/kit";
import { crapsKit } from "@boxman/craps/kit";
import type { GameKit } from "@boxman/engine/kit";

/** The first game in this list is the default. */
export const GAMES: readonly GameKit[] = [crapsKit, blackjackKit];
