import { ANY_BET, boost, defineChip, lossesOn, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "scar-tissue",
  name: "Scar Tissue",
  side: "bettor",
  rarity: "rare",
  icon: "stitched-wound",
  enabled: false,
  synergyTags: ["refund"],
  offered: { needs: ["laterBlind"] },
  knobs: { step: percent(2), most: percent(50) },
  text: "Every win pays {memory}% more. This grows by {step} with each roll on which part of a lost stake comes back, up to {most}.",
  memory: 0,
  remember(bonus, event, { knobs }) {
    const isRefunded =
      event.type === "settled" && lossesOn(event.events, ANY_BET).some((loss) => loss.principalReturned > 0);
    return isRefunded ? Math.min(knobs.most, bonus + knobs.step) : bonus;
  },
  onPostResolve: (events, { memory }) => onWins(events, ANY_BET, (win) => boost(win, memory)),
});
