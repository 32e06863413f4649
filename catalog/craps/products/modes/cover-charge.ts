import { defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "cover-charge",
  name: "Cover Charge",
  kind: "upgrade",
  icon: "saloon-doors",
  mode: "stake-2",
  offered: false,
  knobs: { more: percent(50) },
  text: "Everything in the shop costs {more} more.",
  shopPrice: (price, { knobs }) => price + percentOf(price, knobs.more),
});
