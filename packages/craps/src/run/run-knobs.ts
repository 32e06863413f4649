import { count, flag, money, percent, SHOP_KNOBS, times } from "@boxman/engine";

/** These are the settings of a run. Never change a default here: balance the game in the shipped profiles instead. */
export const RUN_KNOBS = {
  run: {
    bankroll: money(500, { max: 1e12, label: "Starting bankroll" }),
    initialTarget: money(750, { min: 1, max: 1e15, label: "Target of the first ante" }),
    anteMultiplier: times(3.2, { min: 1, label: "Growth of the target with each ante" }),
    figures: count(0, { max: 15, label: "Significant figures of each ante's target, limit and prices (0 for all)" }),
    lastAnte: count(8, { label: "The ante that wins the run (0 for none)" }),
    sevenOuts: count(7, { label: "Seven-outs that an ante allows (0 for any number)" }),
    firstSevenOuts: count(0, { label: "Further seven-outs that the first ante allows" }),
    reward: money(100, { label: "Reward for an ante" }),
    rewardShare: percent(0, { max: 100, label: "Further reward, as a share of the target" }),
    spareReward: percent(0, { max: 100, label: "Further reward for each seven-out left, as a share of the target" }),
    maxBet: money(30, { max: 1e15, label: "Maximum bet in the first ante (0 for none)" }),
    maxBetMultiplier: times(1.15, { min: 1, label: "Growth of the maximum bet with each ante" }),
    centreMaxBet: percent(20, { min: 1, max: 100, label: "Maximum in the centre of the table, as a share of that" }),
    layoutMax: percent(0, {
      max: 10_000,
      label: "A bettor's limit for all bets but odds, as a share of the maximum bet (0 for none)",
    }),
    mostBets: count(0, { label: "Bets that a bettor may have up at once, odds aside (0 for any number)" }),
    putBets: flag(true, "Allow put bets, which are paid at the come bet's level"),
    refuseOpposing: flag(true, "Refuse bets on opposite sides, across the table"),
    levelCost: money(100, { min: 1, label: "Cost of a bet level, times the current level" }),
    levelCostMultiplier: times(1, { min: 1, label: "Growth of that cost with each ante" }),
    levelsPerAnte: count(3, { label: "Levels that a bet may gain each time that the cap rises (0 for no cap)" }),
    antesPerCap: count(1, { min: 1, label: "Antes from one rise of that cap to the next" }),
    levelsPerBlind: count(0, { label: "Levels that the table may buy in one ante (0 for any number)" }),
    cores: count(8, { max: 24, label: "Cores offered at the start" }),
    shooterPicks: count(3, { max: 8, label: "Shooter chips offered for a cleared ante" }),
  },
  shop: {
    ...SHOP_KNOBS,
    chips: count(3, { max: 8, label: "Chips on offer" }),
    items: count(2, { max: 8, label: "Other products on offer" }),
    rerollCost: money(75, { label: "Cost of a shop's first reroll" }),
    rerollStep: money(50, { label: "Rise in cost with each reroll" }),
    priceMultiplier: times(3, { min: 1, label: "Growth of every shop price with each ante after the second" }),
  },
  boss: {
    every: count(2, { label: "A boss comes at every this many antes (0 for none)" }),
    budget: count(1, { label: "The director's budget in the first ante" }),
    budgetPerAnte: times(0.5, { label: "Rise in the budget with each ante" }),
    silentResets: flag(false, "A silenced product still resets its counts when an ante starts"),
  },
};
