import type { Lesson } from "#table/play/game-screen.ts";

export const GUIDE: readonly Lesson[] = [
  {
    icon: "rolling-dices",
    title: "A round",
    text: "The first roll is the come-out: 7 or 11 wins the pass line, and 2, 3 or 12 loses it. Any other total is the point. Roll it again to win; a 7 first is a seven-out.",
  },
  {
    icon: "two-coins",
    title: "Bets",
    text: "Pick a cheque and press a spot on the felt. Point at any bet, or hold it, to see how it wins and what it pays. With fair dice, odds behind a line bet have no house edge.",
  },
  {
    icon: "archery-target",
    title: "A run",
    text: "Get your bankroll to each ante’s target before the seven-outs run out. Cheques on the felt do not count. Some antes have a boss, which is shown one ante ahead.",
  },
  {
    icon: "upgrade",
    title: "Levels",
    text: "Plain craps loses slowly, so buy an edge. A bet’s level multiplies its winnings, and can be raised at any time. Raise the bet that your core favours, and bet the most on it.",
  },
  {
    icon: "token",
    title: "Chips",
    text: "Each cleared ante opens the shop. Shooter chips bend the dice, and bettor chips change what you are paid. They act from left to right: put those that add before those that multiply.",
  },
  {
    icon: "three-friends",
    title: "With friends",
    text: "Send the table’s link. Everyone has their own bankroll and chips, and whoever reaches the target clears the ante for all. The dice wait until you press Done betting, or the countdown ends.",
  },
];
