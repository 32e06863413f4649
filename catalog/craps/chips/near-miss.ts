import { type BetId, betNumber, defineChip, onLosses, percent, refund } from "@boxman/sdk";

const TOTALS: Partial<Record<BetId, number>> = { two: 2, three: 3, "any-7": 7, eleven: 11, twelve: 12 };

export default defineChip({
  id: "near-miss",
  name: "Near Miss",
  side: "bettor",
  rarity: "common",
  icon: "dart",
  enabled: false,
  synergyTags: ["refund", "props", "longshot"],
  needsBets: ["hop", "proposition"],
  knobs: { share: percent(75, { max: 100 }) },
  text: "When a hop, or a proposition on one number, misses its total by one, {share} of what is still lost comes back.",
  onPostResolve: (events, { knobs, roll }) =>
    onLosses(events, ["hop", "proposition"], (loss) => {
      const wanted = TOTALS[loss.betId] ?? betNumber(loss.betId);
      return wanted !== null && Math.abs(wanted - roll.total) === 1 ? refund(loss, knobs.share) : loss;
    }),
});
