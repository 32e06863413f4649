import { defineProduct, destroyCopy, gain, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "china-pig",
  name: "China Pig",
  icon: "piggy-bank",
  art: "art/china-pig.svg",
  kind: "permanent",
  knobs: { share: percent(25, { max: 100 }) },
  text: "It saves {share} of each loss, and pays it all when it is destroyed, as by smashing it. It holds {memory}.",
  memory: 0,
  remember(saved, event, { knobs }) {
    const lost = event.type === "settled" ? event.events.reduce((sum, each) => sum + each.principalLost, 0) : 0;
    return saved + percentOf(lost, knobs.share);
  },
  tableActions: (actions) => [
    ...actions,
    { id: "smash", label: "Smash the pig", cost: 0, commands: [destroyCopy("self")] },
  ],
  onLeave: ({ how }, { memory }) => (how === "destroyed" ? [gain(memory)] : []),
});
