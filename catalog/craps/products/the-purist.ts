import { count, defineProduct, LINE_BETS, multiply, onWins, times } from "@boxman/sdk";

export default defineProduct({
  id: "the-purist",
  name: "The Purist",
  kind: "core",
  side: "bettor",
  icon: "laurels",
  synergyTags: ["line"],
  knobs: { factor: times(4.25), slots: count(1, { max: 4 }) },
  text: "Pass and its odds pay {factor}. You have {slots} more {slots|slot|slots}.",
  onPostResolve: (events, { knobs }) => onWins(events, LINE_BETS, (win) => multiply(win, knobs.factor)),
  loadoutSlots: (slots, { knobs }) => slots + knobs.slots,
});
