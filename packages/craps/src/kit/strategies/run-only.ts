import {
  Build,
  HookDraws,
  hookContext,
  inFoldOrder,
  type Loadout,
  luckOf,
  type Member,
  ProductFault,
  Stream,
  sameJson,
  type TunedProduct,
} from "@boxman/engine";
import type { Read, TableMemoryEvent } from "../../chips/chip.ts";
import { readerOf } from "../../chips/reads.ts";
import type { Loadouts, LonePlayer } from "../lone-player.ts";
import type { Plan } from "./orders.ts";
import { firstSituation, StrategyTable } from "./strategy-table.ts";

const ROLL_HOOKS = ["onPostRoll", "onPostResolve"];
/** These hooks do all that they do outside a run too. */
const HOOKS_ANYWHERE = [...ROLL_HOOKS, "remember", "status", "onArrive", "onLeave"];
const RUN_READS: Readonly<Partial<Record<Read, string>>> = {
  ante: "reads the ante, which stays at 1",
  blind: "reads the ante's target and boss, and there are none",
  levels: "reads the bets' levels, which stay at 1",
  used: "counts the items used, and none is",
};
const RUN_EVENTS: readonly [TableMemoryEvent, string][] = [
  [{ type: "blindStart", ante: 2 }, "an ante starts"],
  [{ type: "blindClear", ante: 1 }, "an ante is cleared"],
  [{ type: "buy", productId: "", kind: "permanent" }, "something is bought"],
  [{ type: "sell", productId: "", kind: "permanent" }, "something is sold"],
];
/** A count that a run's event resets shows that only once it has moved, so the strategy is played this long first. */
const TRIAL_ROLLS = 40;

/** A fault here must not stop a simulation that might never have met it. */
function unlessFaulty<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof ProductFault) return otherwise;
    throw error;
  }
}

function loadoutsAfterTrial(player: LonePlayer, plan: Plan): Loadouts {
  const table = new StrategyTable(player, plan, { seed: "", stream: new Stream("", "dice") });
  table.resume(firstSituation(player, plan), { balance: player.settings.table.bankroll, unlimited: true }, null);
  table.play(TRIAL_ROLLS);
  return table.situation().loadouts;
}

/** Says whether a product of a loadout would remember anything new, or remove anything, on being told of an event. */
function answers({ content, faces }: LonePlayer, loadout: Loadout, id: string, event: TableMemoryEvent): boolean {
  const build = new Build(content, loadout);
  const read = readerOf({ content, ante: 1, faces, bankroll: () => 1000, wins: () => ({}), positions: () => [] });
  // Every chance comes true, so that an answer which is given only now and then is seen.
  const draws = new HookDraws({ below: () => 0, hits: () => true });
  const context = (member: Member): object | undefined =>
    member.product.id === id ? hookContext(member, draws.begin(luckOf(member)), read) : undefined;
  build.remember(event, context);
  return !sameJson(inFoldOrder(build.loadout()), inFoldOrder(loadout));
}

/** Returns a sentence for each product that does, in whole or in part, what it does only in a run. */
export function runOnlyNotes(player: LonePlayer, plan: Plan): string[] {
  if (player.products.length === 0) return [];
  const later = unlessFaulty(() => loadoutsAfterTrial(player, plan), player.loadouts);
  const loadouts = [player.loadouts, later].flatMap(({ bettor, shooter }) => [bettor, shooter]);
  return [...new Set(player.products)].flatMap(({ id, def }: TunedProduct) => {
    const idle = def.hooks.filter((hook) => !HOOKS_ANYWHERE.includes(hook));
    const events = RUN_EVENTS.filter(([event]) =>
      loadouts.some((loadout) => unlessFaulty(() => answers(player, loadout, id, event), true)),
    );
    const reasons = [
      ...(idle.length > 0 ? [`has ${idle.join(" and ")}, which only a run calls`] : []),
      ...def.reads.flatMap((name) => RUN_READS[name as Read] ?? []),
      ...(events.length > 0 ? [`changes when ${events.map(([, words]) => words).join(" or ")}`] : []),
    ];
    if (reasons.length === 0) return [];
    const actsHere = def.copies || def.repeats || def.luck || def.hooks.some((hook) => ROLL_HOOKS.includes(hook));
    const what = actsHere ? `Part of what ${def.name} does happens` : `${def.name} acts`;
    return `${what} only in runs: it ${reasons.join(", and it ")}. Measure it in whole runs.`;
  });
}
