import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "relief-shooter",
  name: "Relief Shooter",
  kind: "permanent",
  rarity: "uncommon",
  icon: "two-shadows",
  knobs: { extra: count(2, { max: 10 }) },
  text: "Each blind allows {extra} more {extra|seven-out|seven-outs}.",
  sevenOuts: (allowed, { knobs }) => allowed + knobs.extra,
});
