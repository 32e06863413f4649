import { LOADOUT_SLOTS, MAX_MONEY, numberSeam } from "@boxman/engine";

/**
 * These are the hooks through which products change a run's economy, each with the range that its result is kept in.
 */
export const ECONOMY = {
  shopPrice: numberSeam("shopPrice", 0, MAX_MONEY),
  shopSlots: numberSeam("shopSlots", 0, 8),
  loadoutSlots: LOADOUT_SLOTS,
  blindReward: numberSeam("blindReward", 0, MAX_MONEY),
  sevenOuts: numberSeam("sevenOuts", 1, 100),
  rescue: numberSeam("rescue", 0, MAX_MONEY),
};

export const ECONOMY_HOOKS: readonly string[] = Object.keys(ECONOMY);
