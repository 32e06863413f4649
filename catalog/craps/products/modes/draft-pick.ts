import { count, defineProduct, offerProducts } from "@boxman/sdk";

export default defineProduct({
  id: "draft-pick",
  name: "Draft Pick",
  kind: "upgrade",
  icon: "card-pickup",
  mode: "the-draft",
  offered: false,
  knobs: { shown: count(4, { min: 1, max: 8 }) },
  text: "As each ante starts, take one of {shown} chips for nothing.",
  onBlindStart: (_event, { knobs }) => [offerProducts({ kind: "permanent", side: "bettor" }, knobs.shown, 1)],
});
