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
    text: "Pick a cheque and press a spot on the felt. Roll puts the same bets back each time, and says what it stakes. Point at any bet, or hold it, to see how it wins and what it pays.",
  },
  {
    icon: "archery-target",
    title: "A run",
    text: "Each ante has a target. Get your bankroll there before the seven-outs run out. Cheques on the felt do not count, and spare seven-outs may add to the reward.",
  },
  {
    icon: "scales",
    title: "Stakes",
    text: "Stake too little and the seven-outs run out; too much and you go bust. About a fifth of your money is sound on a bet that your core favours. Halve and Double change all your bets at once.",
  },
  {
    icon: "upgrade",
    title: "Levels",
    text: "Plain craps loses slowly, so buy an edge. A bet’s level multiplies its winnings, for the rest of the run. Levels are few, so raise the bet that your core favours. Once that bet is at the maximum, raise and make another.",
  },
  {
    icon: "token",
    title: "Chips",
    text: "Each cleared ante opens the shop. Shooter chips bend the dice, and bettor chips change what you are paid. They act from left to right: put those that add before those that multiply.",
  },
  {
    icon: "imp-laugh",
    title: "Bosses",
    text: "A boss changes one rule for one ante, and its card is shown an ante ahead. Read it before you shop. If it bans or weakens your bet, have another ready, or keep more money in hand.",
  },
  {
    icon: "three-friends",
    title: "With friends",
    text: "Send the table’s link. Everyone has their own bankroll and chips, and whoever reaches the target clears the ante for all. The dice wait until you press Done betting, or the countdown ends.",
  },
];
