import { count, FEAT_KNOBS, MAX_MONEY, money, percent } from "@boxman/engine";
import { BET_KNOBS } from "../bets/pay-tables.ts";
import { RUN_KNOBS } from "../run/run-knobs.ts";

export const CRAPS_KNOBS = {
  table: {
    bankroll: money(1000, { max: MAX_MONEY, label: "Bankroll of a bettor who joins free play" }),
    buyIn: money(10_000, { max: MAX_MONEY, label: "The most that a bettor may bring to free play" }),
    misterGreen: money(1000, { label: "What Mister Green gives a player with nothing (0 for no Mister Green)" }),
    minBet: money(5, { min: 1, label: "Minimum bet" }),
    maxBet: money(5000, { max: MAX_MONEY, label: "Maximum bet in free play (0 for none)" }),
    centreMinBet: money(1, { min: 1, label: "Minimum on hardways, propositions, hops and bonus bets" }),
    centreMaxBet: percent(100, { min: 1, max: 100, label: "Their maximum, as a share of the table's" }),
    bettors: count(12, { min: 1, max: 64, label: "Seats for bettors" }),
  },
  slots: {
    bettor: count(5, { max: 12, label: "A bettor's slots for permanents" }),
    shooter: count(3, { max: 12, label: "A shooter's slots for chips" }),
    items: count(2, { max: 12, label: "Consumables that a bettor can hold" }),
  },
  pace: {
    betSeconds: count(20, { min: 1, max: 600, label: "Seconds that a table waits for a bet or a roll" }),
    shopSeconds: count(90, { min: 1, max: 600, label: "Seconds that it waits for a choice or the shop" }),
    patience: count(2, { min: 1, label: "Timeouts in a row after which the dice stop waiting for a bettor" }),
    absences: count(8, { min: 1, label: "Timeouts in a row after which a bettor's money stops keeping a run alive" }),
  },
  feats: FEAT_KNOBS,
  ...RUN_KNOBS,
  ...BET_KNOBS,
};
