import { type Command, defineRule, muteCopies, type Neighbours } from "@boxman/sdk";

/** Copies are numbered in the order in which they were made. */
function silenceOldest({ neighbours }: { readonly neighbours: Neighbours }): Command[] {
  const byAge = neighbours.others.map(({ copy }) => copy).sort((one, other) => Number(one) - Number(other));
  return [muteCopies(byAge[0])];
}

export default defineRule({
  id: "the-new-broom",
  name: "The New Broom",
  side: "bettor",
  icon: "magic-broom",
  enabled: false,
  cost: 2,
  from: 3,
  text: "The permanent that you have held longest is silent.",
  reads: ["neighbours"],
  onArrive: (_event, context) => silenceOldest(context),
  onGain: (_event, context) => silenceOldest(context),
  onRemove: (_event, context) => silenceOldest(context),
});
