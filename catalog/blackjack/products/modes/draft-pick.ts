import { count, defineProduct, offerProducts } from "@boxman/sdk";

export default defineProduct({
  id: "draft-pick",
  name: "Draft Pick",
  game: "blackjack",
  kind: "upgrade",
  icon: "card-pickup",
  mode: "the-draft",
  offered: false,
  knobs: { shown: count(4, { min: 1, max: 8 }) },
  text: "When you clear a stage, take one of {shown} permanents for nothing.",
  onStageClear: (_event, { knobs }) => [offerProducts({ kind: "permanent" }, knobs.shown, 1)],
});
