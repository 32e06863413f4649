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
    text: "Reach each stage's target before its rounds run out. Finishing early pays, but a large bet can leave you bust. Limits and prices rise with the targets, and each stage brings house rules. A run without targets has one goal instead.",
  },
  {
    icon: "token",
    title: "The shop",
    text: "Plain blackjack loses slowly, so buy an edge. Permanents work on every hand, from left to right. Press an item in your row to use it up. Some items change the shoe for good. The shop says when it closes.",
  },
  {
    icon: "bank",
    title: "The bank",
    text: "An investment comes back after some rounds, and counts as yours meanwhile. A loan is cash now, but read what happens if you cannot repay it.",
  },
];
