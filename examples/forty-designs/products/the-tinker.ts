import { activate, defineProduct, destroyCopy, giveProduct } from "@boxman/sdk";

export default defineProduct({
  id: "the-tinker",
  name: "The Tinker",
  icon: "tinker",
  kind: "core",
  text: "After each blind, choose one of your chips to scrap. You get a consumable for it.",
  targets: ["chip"],
  onBlindClear: () => [activate()],
  onUse: ({ targets }) => [destroyCopy(targets[0]), giveProduct({ kind: "consumable" })],
});
