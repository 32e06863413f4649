import { ANY_BET, defineRule, onWins, payInstead, percent, percentOf } from "@boxman/sdk";

export default defineRule({
  id: "the-syndicate",
  name: "The Syndicate",
  side: "bettor",
  icon: "fedora",
  enabled: false,
  cost: 4,
  at: 8,
  knobs: { pay: percent(40, { max: 100 }), step: percent(30, { max: 100 }) },
  text: "Every win pays only {pay}. Each permanent that you sell, shooter chips aside, restores {step}, up to full pay ({memory} sold).",
  memory: 0,
  status: ({ knobs, memory }) => `Now ${Math.min(100, knobs.pay + knobs.step * memory)}%.`,
  remember: (sold, event) => sold + Number(event.type === "sell" && event.kind === "permanent"),
  onPostResolve: (events, { knobs, memory }) =>
    onWins(events, ANY_BET, (win) =>
      payInstead(win, percentOf(win.payout, Math.min(100, knobs.pay + knobs.step * memory))),
    ),
});
