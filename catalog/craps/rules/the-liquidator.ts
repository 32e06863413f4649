import { defineRule, destroyCopy } from "@boxman/sdk";

export default defineRule({
  id: "the-liquidator",
  name: "The Liquidator",
  side: "bettor",
  icon: "gavel",
  enabled: false,
  cost: 4,
  at: 8,
  text: "Each seven-out destroys the permanent in your first slot.",
  onRoundEnd: ({ ending }) => (ending === "seven_out" ? [destroyCopy("first")] : []),
});
