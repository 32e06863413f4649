import { type Command, count, defineRule, muteCopies, type Neighbours } from "@boxman/sdk";

function silenceDearest({
  knobs,
  neighbours,
}: {
  readonly knobs: { readonly silent: number };
  readonly neighbours: Neighbours;
}): Command[] {
  const byWorth = [...neighbours.others].sort((one, other) => other.worth - one.worth);
  return [muteCopies(...byWorth.slice(0, knobs.silent).map(({ copy }) => copy))];
}

export default defineRule({
  id: "the-owner",
  name: "The Owner",
  side: "bettor",
  icon: "throne-king",
  enabled: false,
  cost: 4,
  at: 8,
  knobs: { silent: count(2, { min: 1, max: 8 }) },
  text: "The {silent} of your permanents that sell for most are silent. Ties go to the left.",
  reads: ["neighbours"],
  onArrive: (_event, context) => silenceDearest(context),
  onGain: (_event, context) => silenceDearest(context),
  onRemove: (_event, context) => silenceDearest(context),
});
