import { type Command, count, defineProduct, offerProducts } from "@boxman/sdk";

const pickOf = (shown: number): Command[] => [offerProducts({ kind: "permanent", side: "bettor" }, shown, 1)];

export default defineProduct({
  id: "draft-pick",
  name: "Draft Pick",
  kind: "upgrade",
  icon: "card-pickup",
  mode: "the-draft",
  offered: false,
  knobs: { shown: count(4, { min: 1, max: 8 }) },
  text: "As each ante starts, take one of {shown} chips for nothing.",
  // The first pick comes on arriving, because friends sit down after the first ante has started.
  onArrive: (_event, { knobs }) => pickOf(knobs.shown),
  onBlindStart: ({ ante }, { knobs }) => (ante > 1 ? pickOf(knobs.shown) : []),
});
