import { MAX_MONEY, numberSeam } from "@boxman/engine";

/** The seams of the hooks that products other than chips have on a run's economy. */
export const ECONOMY = {
  shopPrice: numberSeam("shopPrice", 0, MAX_MONEY),
  shopSlots: numberSeam("shopSlots", 0, 8),
  loadoutSlots: numberSeam("loadoutSlots", 0, 12),
  blindReward: numberSeam("blindReward", 0, MAX_MONEY),
  sevenOuts: numberSeam("sevenOuts", 1, 100),
  rescue: numberSeam("rescue", 0, MAX_MONEY),
};

export const ECONOMY_HOOKS: readonly string[] = Object.keys(ECONOMY);
