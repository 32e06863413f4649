import type { Lesson } from "#table/play/game-screen.ts";

export const GUIDE: readonly Lesson[] = [
  {
    icon: "poker-hand",
    title: "A hand",
    text: "Get nearer to 21 than the dealer without going over. Picture cards count 10, and an ace 1 or 11. Hit for another card, or stand. The felt says what the dealer must do.",
  },
  {
    icon: "two-coins",
    title: "Other plays",
    text: "Double adds to your stake for just one more card. Split plays a pair as two hands. Surrender gives up a hand for part of its stake.",
  },
  {
    icon: "archery-target",
    title: "A run",
    text: "Meet the goal by the last round, or cash out as soon as you have. The minimum bet keeps rising, and house rules come and go. Side goals pay once each.",
  },
  {
    icon: "token",
    title: "The shop",
    text: "Plain blackjack loses slowly, so buy an edge. Permanents work on every hand, from left to right. Press an item in your row to use it up. There is new stock after every hand.",
  },
  {
    icon: "bank",
    title: "The bank",
    text: "An investment comes back after some rounds, and counts as yours meanwhile. A loan is cash now, but read what happens if you cannot repay it.",
  },
];
