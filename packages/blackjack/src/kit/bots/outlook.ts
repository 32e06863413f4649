/** This is how a round goes for a player, where 1 is how it goes with no products and no house rules. */
export interface Takings {
  /** The stakes on the hands that win come to this many times as much. */
  readonly wins: number;
  /** Each unit of those stakes is paid this many times as much. */
  readonly pay: number;
  /** The hands that lose cost this many times as much. */
  readonly losses: number;
}

/** This is what some products do for their player. */
export interface Outlook extends Takings {
  /** They multiply what a win would have paid by this much. The rest of what they add to `pay` is flat. */
  readonly scale: number;
  /** They add this much to `pay` with each round that they are owned. It is below 0 if they wear out. */
  readonly growth: number;
  /** This many opening stakes come in each round, apart from the hands. */
  readonly cash: number;
  /** What they do to the shop and the slots is worth this many times the winnings. */
  readonly power: number;
  /** A bust player is staked this many maximum bets. */
  readonly rescue: number;
  /** They give each stage this many more rounds, and multiply its target by `harder`. */
  readonly extraRounds: number;
  readonly harder: number;
  /** Clearing the next stage lets the player pick this many products. */
  readonly prizes: number;
}

export const NO_PRODUCTS: Outlook = {
  wins: 1,
  pay: 1,
  losses: 1,
  scale: 1,
  growth: 0,
  cash: 0,
  power: 1,
  rescue: 0,
  extraRounds: 0,
  harder: 1,
  prizes: 0,
};

/** With no products, a round wins and loses about this many opening stakes in the mean. */
export const PLAIN_TAKINGS = 0.52;
/** Winning more often helps more than winning as much more each time, by this power, since it makes a large stake safer. */
const STEADINESS = 1.3;

/** Returns what two sets of products do together, when the first is folded before the second. */
export function followedBy(first: Outlook, second: Outlook): Outlook {
  return {
    wins: first.wins * second.wins,
    pay: Math.max(0, (first.pay - 1) * second.scale + second.pay),
    losses: first.losses * second.losses,
    scale: first.scale * second.scale,
    growth: first.growth * second.scale + second.growth,
    cash: first.cash + second.cash,
    power: first.power * second.power,
    rescue: first.rescue + second.rescue,
    extraRounds: first.extraRounds + second.extraRounds,
    harder: first.harder * second.harder,
    prizes: first.prizes + second.prizes,
  };
}

/** Returns about how many times as much a win pays as a loss costs, at a table that wins as often as a plain one. */
export function oddsOf({ wins, pay, losses }: Takings): number {
  return Math.max(0.01, wins ** STEADINESS * pay) / Math.max(0.05, losses);
}

/** Returns the odds after some more rounds, counting any cash as winnings. */
export function oddsAfter({ wins, pay, losses, growth, cash }: Outlook, rounds: number): number {
  return oddsOf({ wins, pay: pay + growth * rounds + cash / PLAIN_TAKINGS, losses });
}
