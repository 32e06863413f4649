import { z } from "zod";

const MOST_STAKE = 1e12;
const stake = z.int().min(1).max(MOST_STAKE);
const step = z.enum(["next", "back", "back-two", "first", "stay"]);

const FACTOR = String.raw`\d{1,3}(?:\.\d{1,2})?`;
/** Odds are written as one multiple of their flat bet, like `2x`, or as three, like `3-4-5x`. */
export const MULTIPLE = new RegExp(`^(${FACTOR})(?:-(${FACTOR})-(${FACTOR}))?[xX×]$`);

const orderSchema = z.strictObject({
  /** This names a bet, or a family such as `come-odds`, which stands for each of its bets, or lists several of either. */
  bet: z.union([z.string(), z.array(z.string()).min(1).max(100)]),
  /**
   * This is the stake to keep up, or a progression's stakes, in which 0 takes the bet down. For odds it may also be
   * `full` or a multiple.
   */
  amount: z.union([stake, z.string(), z.array(z.int().min(0).max(MOST_STAKE)).min(1).max(64)]),
  /** If this is true, a multiple is what the odds stand to win, and not what they stake. */
  toWin: z.boolean().default(false),
  onWin: step.default("first"),
  onLoss: step.default("first"),
  /** This says where a progression goes when it would pass its last stake. */
  atEnd: z.enum(["first", "stay"]).default("first"),
  /** This says when a progression starts again whatever has happened. One that holds a 0 does so for each shooter. */
  restart: z.enum(["never", "new-shooter", "come-out"]).optional(),
  /** If this is true, the row's bets share one progression and one `perShooter` count. */
  together: z.boolean().default(false),
  when: z.enum(["always", "come-out", "point"]).default("always"),
  /** Leaves the bet alone while its number is the point. */
  skipPoint: z.boolean().default(false),
  /** Takes the bet down, rather than leave it alone, while `when` or `skipPoint` rules it out. */
  takeDown: z.boolean().default(false),
  /** Calls the bet on or off. By default it follows the table's rule for the come-out. */
  working: z.boolean().optional(),
  /** Makes the bet only while its family has fewer positions than this. */
  limit: z.int().min(1).optional(),
  /** Makes the bet at most this many times for one shooter. */
  perShooter: z.int().min(1).optional(),
});

const stops = { stopLoss: stake.optional(), stopWin: stake.optional() };

/** A strategy is a list of bets to keep up, looked over in order before each roll, and the limits at which it stops. */
export const strategySchema = z.strictObject(
  {
    about: z.string().default(""),
    bets: z.array(orderSchema).min(1).max(200),
    ...stops,
    /** The session ends after this many shooters. */
    shooters: z.int().min(1).optional(),
    /** These limits count from a shooter's first roll, and stop the betting until the next shooter. */
    perShooter: z.strictObject(stops).default({}),
  },
  { error: ({ code }) => (code === "invalid_type" ? 'it must be an object with a list of "bets"' : undefined) },
);

export type StrategyFile = z.input<typeof strategySchema>;
export type OrderRow = z.output<typeof orderSchema>;
