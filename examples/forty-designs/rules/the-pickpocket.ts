import { defineRule, muteCopies } from "@boxman/sdk";

export default defineRule({
  id: "the-pickpocket",
  name: "The Pickpocket",
  icon: "robber-mask",
  art: "art/the-pickpocket.svg",
  side: "bettor",
  at: 8,
  text: "After each roll, one of your permanents is turned off at random until the next.",
  onRoll: () => [muteCopies("random")],
});
