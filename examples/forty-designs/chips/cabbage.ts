import { addPayout, defineChip, money } from "@boxman/sdk";

export default defineChip({
  id: "cabbage",
  name: "Cabbage",
  icon: "cabbage",
  side: "bettor",
  synergyTags: ["garden", "fodder"],
  knobs: { tip: money(5) },
  text: "Each win pays {tip} more. Goats love it.",
  onPostResolve: (events, { knobs }) => events.map((event) => addPayout(event, knobs.tip)),
});
