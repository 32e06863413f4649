import { z } from "zod";

const stake = z.int().min(1).max(1e12);
const step = z.enum(["next", "back", "back-two", "first", "stay"]);

const orderSchema = z.strictObject({
  /** This names one bet, or a family such as `come-odds`, which stands for each of its bets. */
  bet: z.string(),
  /**
   * This is the stake to keep up, `full` for the most odds allowed, or a progression's stakes, starting with the first.
   */
  amount: z.union([stake, z.literal("full"), z.array(stake).min(1).max(64)]),
  onWin: step.default("first"),
  onLoss: step.default("first"),
  /** This says where a progression goes when it would pass its last stake. */
  atEnd: z.enum(["first", "stay"]).default("first"),
  when: z.enum(["always", "come-out", "point"]).default("always"),
  /** Leaves the bet alone while its number is the point. */
  skipPoint: z.boolean().default(false),
  /** Makes the bet only while its family has fewer positions than this. */
  limit: z.int().min(1).optional(),
});

/** A strategy is a list of bets to keep up, looked over in order before each roll. */
export const strategySchema = z.strictObject({
  about: z.string().default(""),
  bets: z.array(orderSchema).min(1).max(200),
});

export type StrategyFile = z.input<typeof strategySchema>;
export type OrderRow = z.output<typeof orderSchema>;
