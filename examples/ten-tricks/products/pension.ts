import { defineProduct, money } from "@boxman/sdk";

export default defineProduct({
  id: "pension",
  name: "Pension",
  kind: "permanent",
  icon: "rocking-chair",
  knobs: { income: money(100) },
  text: "Each blind that you clear pays {income} for every ante reached.",
  reads: ["ante"],
  blindReward: (reward, { knobs, ante }) => reward + knobs.income * ante,
});
