import { chance, defineChip, onLosses, refund } from "@boxman/sdk";

export default defineChip({
  id: "blind-eye",
  name: "Blind Eye",
  side: "bettor",
  rarity: "common",
  price: 50,
  icon: "blindfold",
  synergyTags: ["props", "longshot"],
  knobs: { odds: chance(50) },
  text: "On each roll, your losing propositions and hops have a {odds} chance of all coming back.",
  needsBets: ["proposition", "hop"],
  onPostResolve: (events, { knobs, rng }) =>
    rng.chance(knobs.odds) ? onLosses(events, ["proposition", "hop"], (loss) => refund(loss, 100)) : events,
});
