import { defineRule } from "@boxman/sdk";

export default defineRule({
  id: "no-refunds",
  name: "No Refunds",
  game: "blackjack",
  enabled: false,
  icon: "cancel",
  cost: 2,
  from: 3,
  text: "A losing hand gives nothing back, even if it was surrendered.",
  settlement: (settled) => (settled.result === "loss" && settled.returned > 0 ? { ...settled, returned: 0 } : settled),
});
