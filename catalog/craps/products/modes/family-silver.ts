import { defineProduct, offerProducts, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "family-silver",
  name: "Family Silver",
  kind: "upgrade",
  icon: "locked-box",
  mode: "the-inheritance",
  offered: false,
  knobs: { more: percent(100) },
  text: "You start with one of three legendary chips. Everything in the shop costs {more} more.",
  onArrive: () => [offerProducts({ kind: "permanent", side: "bettor", rarity: "legendary" }, 3, 1)],
  shopPrice: (price, { knobs }) => price + percentOf(price, knobs.more),
});
