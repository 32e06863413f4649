import { BUILT_IN_PACKS, GAMES, PROFILES } from "@boxman/catalog";
import { joinRows, ModeProfiles, modeInfo, newSeed, type Profile } from "@boxman/engine";
import { simulateRuns } from "@boxman/lab";
import { openLab } from "../craps-runs.ts";
import type { Figure } from "../suite.ts";

// A stake costs about 3 points of win rate, and it takes thousands of runs to tell that from nothing. The environment
// can ask for a quicker look: RUNS=200 BOT=quick GAME=craps PART=stakes npm run bench -- stakes
const { RUNS = "2000", BOT = "best", GAME, PART } = process.env;

/** Plays the same seeds at each stake, and then in each challenge and with the pool that a new player has. */
export async function measure(): Promise<Figure[]> {
  const lab = openLab();
  const seed = newSeed();
  const rows = joinRows(BUILT_IN_PACKS);
  const standard = PROFILES.standard ?? {};
  const figures: Figure[] = [];
  for (const { game } of GAMES.filter((kit) => (GAME ?? kit.game.id) === kit.game.id)) {
    const wins = async (name: string, profile: Profile, share = 1): Promise<Figure> => {
      const arm = { packs: BUILT_IN_PACKS, profile, bot: BOT };
      const { winRate } = await simulateRuns(lab, { game: game.id, runs: Math.ceil(Number(RUNS) * share), seed, arm });
      return { name: `${game.id}: ${BOT} wins ${name}`, value: 100 * winRate, unit: "%" };
    };
    const resolver = new ModeProfiles(game, rows);
    const modes = rows.modes.flatMap((mode) => (mode.game === game.id ? modeInfo(rows, game.id, mode.id) : []));
    if (PART !== "others") {
      let below = await wins("the plain run", standard);
      figures.push(below);
      for (const { id, name } of modes.filter(({ stake }) => stake)) {
        // To fall is to win at least one run fewer.
        below = { ...(await wins(name, resolver.resolve(id, PROFILES))), atMost: below.value - 50 / Number(RUNS) };
        figures.push(below);
      }
    }
    if (PART === "stakes") continue;
    for (const { id, name } of modes.filter(({ stake }) => !stake)) {
      figures.push({ ...(await wins(name, resolver.resolve(id, PROFILES), 1 / 5)), atLeast: 2 });
    }
    const locked = new Set(rows.feats.flatMap(({ unlocks }) => unlocks));
    const products = rows.products.filter((def) => def.game === game.id);
    const cores = products.filter(({ kind }) => kind === "core");
    for (const core of cores.filter(({ id }) => !locked.has(id))) {
      const absent = products.filter((def) => locked.has(def.id) || (def !== core && cores.includes(def)));
      const profile = { ...standard, ...Object.fromEntries(absent.map(({ id }) => [`${id}.enabled`, false])) };
      figures.push({ ...(await wins(`with a new player's pool and ${core.name}`, profile, 1 / 5)), atLeast: 15 });
    }
  }
  return figures;
}
