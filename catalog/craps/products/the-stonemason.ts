import { defineProduct, multiply, onLosses, onWins, percent, refund, times } from "@boxman/sdk";

export default defineProduct({
  id: "the-stonemason",
  name: "The Stonemason",
  kind: "core",
  side: "bettor",
  icon: "stone-crafting",
  synergyTags: ["hardways"],
  knobs: { factor: times(5), share: percent(50, { max: 100 }) },
  text: "Hardways pay {factor}. When one loses, {share} of what is still lost comes back.",
  needsBets: ["hard"],
  onPostResolve(events, { knobs }) {
    const paid = onWins(events, ["hard"], (win) => multiply(win, knobs.factor));
    return onLosses(paid, ["hard"], (loss) => refund(loss, knobs.share));
  },
});
