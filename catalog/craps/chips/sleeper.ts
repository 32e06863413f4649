import { count, defineChip, offerProducts } from "@boxman/sdk";

export default defineChip({
  id: "sleeper",
  name: "Sleeper",
  side: "bettor",
  rarity: "uncommon",
  icon: "bed",
  enabled: false,
  synergyTags: ["collector"],
  offered: { needs: ["laterBlind"] },
  knobs: { blinds: count(1, { min: 1 }), shown: count(3, { min: 1, max: 8 }) },
  text: "It does nothing yet. Clear {blinds} {blinds|ante|antes} with it ({memory} so far), then sell it to take one of {shown} rare chips.",
  memory: 0,
  remember: (cleared, event) => cleared + Number(event.type === "blindClear"),
  onLeave: ({ how }, { knobs, memory }) =>
    how === "sold" && memory >= knobs.blinds
      ? [offerProducts({ kind: "permanent", side: "bettor", rarity: "rare" }, knobs.shown)]
      : [],
});
