import { BUILT_IN_PACKS, GAMES, PROFILES } from "@boxman/catalog";
import { isInPool, type ProductDef } from "@boxman/engine";
import { type Arm, Lab } from "@boxman/lab";

/** A lab in this thread, so that the process's CPU time is the simulation's. */
export function openLab(): Lab {
  return new Lab({ games: GAMES, builtIn: BUILT_IN_PACKS });
}

export function armOf(bot: string, profile = "standard"): Arm {
  return { packs: BUILT_IN_PACKS, profile: PROFILES[profile] ?? {}, bot };
}

/** Lists the products of a standard craps run. */
export const STANDARD_POOL: readonly ProductDef[] = BUILT_IN_PACKS.flatMap(({ products }) => products).filter(
  (def) => def.game === "craps" && isInPool(def, PROFILES.standard ?? {}),
);

export const CORES = STANDARD_POOL.filter(({ kind }) => kind === "core");

/** The best bot plays a build when it is offered only that core. The shop then favours the core's tag. */
export function buildArm(core: ProductDef): Arm {
  const arm = armOf("best");
  const others = CORES.filter((each) => each !== core).map(({ id }) => [`${id}.enabled`, false]);
  return { ...arm, profile: { ...arm.profile, ...Object.fromEntries(others) } };
}
