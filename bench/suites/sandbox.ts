import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { craps } from "@boxman/craps";
import type { Catalog, GameController, TableCore } from "@boxman/engine";
import type { GameKit } from "@boxman/engine/kit";
import { type CompiledPack, loadSandboxed, loadTrusted } from "@boxman/packs";
import { cpuSeconds, type Measure, median } from "../suite.ts";

/** Both sides, with memory and with draws among them. */
const CHIPS = ["front-line", "hot-hand", "six-appeal", "coin-toss", "second-wind"].map((name) => `craps/${name}`);
const DATA_CHIPS = ["front-line", "hot-hand", "natural-talent", "bank-shot", "second-wind"].map(
  (name) => `craps/${name}`,
);
const LIVE_ROLLS = 2000;
const SIMULATED_ROLLS = 2_500_000;

const withData = BUILT_IN_PACKS.find(({ manifest }) => manifest.name === "craps") as CompiledPack;
/** Without its data, a pack runs every product from its bundle. */
const { data: _data, ...pack } = withData;
const kit = GAMES.find(({ game }) => game.id === craps.id) as GameKit;

/** The median time of a table's roll, in ms. No stake is ever repeated, so the cache cannot answer for a settlement. */
function liveRoll(catalog: Catalog, chips: readonly string[] = CHIPS): { wall: number; cpu: number } {
  const controller: GameController = kit.game.controller(catalog, {
    "craps.table.buyIn": 1e9,
    "craps.table.bankroll": 1e9,
    "craps.table.maxBet": 0,
  });
  const opened = controller.open({ seed: "sandbox", rigged: true }, "Ann", "free");
  if (!opened.ok) throw new Error(opened.message);
  let state: TableCore = opened.state;
  const attempt = (action: object): boolean => {
    const applied = controller.apply(state, { ...action, player: "Ann" });
    if (applied.ok) state = applied.state;
    return applied.ok;
  };
  if (!chips.every((productId) => attempt({ type: "GRANT_PRODUCT", productId }))) throw new Error("A chip is missing.");
  const times = Array.from({ length: LIVE_ROLLS }, (_, roll) => {
    attempt({ type: "START_ROUND" });
    attempt({ type: "PLACE_BET", betId: "pass", amount: 10 + roll });
    if (!attempt({ type: "PLACE_BET", betId: "field", amount: 10 + roll })) throw new Error("The bet was refused.");
    const [start, used] = [performance.now(), process.cpuUsage()];
    if (!attempt({ type: "ROLL" })) throw new Error("The roll was refused.");
    const { user, system } = process.cpuUsage(used);
    return { wall: performance.now() - start, cpu: (user + system) / 1000 };
  });
  return { wall: median(times.map(({ wall }) => wall)), cpu: median(times.map(({ cpu }) => cpu)) };
}

/** From a cold start: each distinct roll goes through the sandbox once, and its repeats are looked up. */
async function rollsPerSecond(catalog: Catalog): Promise<number> {
  const session = kit.wagers
    ?.sessions(kit.game.controller(catalog), { products: CHIPS }, "pass-odds")
    .begin("sandbox", null);
  const seconds = await cpuSeconds(() => session?.play(SIMULATED_ROLLS));
  if (session?.rolls !== SIMULATED_ROLLS) throw new Error("The simulation stopped early.");
  return SIMULATED_ROLLS / seconds;
}

export const measure: Measure = async () => {
  const direct = liveRoll(loadTrusted(pack));
  const sandboxed = liveRoll(loadSandboxed(pack));
  const [uploaded, builtIn] = [loadSandboxed(withData), loadTrusted(pack)];
  const ratios = Array.from(
    { length: 5 },
    () => liveRoll(uploaded, DATA_CHIPS).wall / liveRoll(builtIn, DATA_CHIPS).wall,
  );
  return [
    {
      name: "A live roll with five uploaded data chips, against built-in ones",
      value: median(ratios),
      unit: "×",
      atMost: 1.2,
    },
    {
      name: "Five sandboxed chips add to a live roll, at the median",
      value: sandboxed.wall - direct.wall,
      unit: "ms",
      atMost: 2,
    },
    { name: "The same, in CPU time", value: sandboxed.cpu - direct.cpu, unit: "ms", atMost: 2 },
    {
      name: "pass-odds with five sandboxed chips, on one core",
      value: await rollsPerSecond(loadSandboxed(pack)),
      unit: "rolls/s",
      atLeast: 200_000,
    },
  ];
};
