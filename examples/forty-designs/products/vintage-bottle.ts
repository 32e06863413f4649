import { addResale, defineProduct, money } from "@boxman/sdk";

export default defineProduct({
  id: "vintage-bottle",
  name: "Vintage Bottle",
  icon: "wine-bottle",
  art: "art/vintage-bottle.svg",
  kind: "permanent",
  knobs: { step: money(150) },
  text: "It sells for {step} more with each blind that you clear.",
  onBlindClear: (_event, { knobs }) => [addResale("self", knobs.step)],
});
