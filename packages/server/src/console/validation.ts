import { posix } from "node:path";
import {
  BoxmanError,
  EXTENDS_KEY,
  inheritedProfile,
  ModeProfiles,
  type ProductDef,
  type Profile,
  profileProblems,
  type RuleDef,
} from "@boxman/engine";
import { orderPacks, type PackProblem, type PackSource } from "@boxman/packs";
import type { Checker, CheckOptions } from "@boxman/packs/checker";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Database } from "../database/store.ts";
import { storePictures } from "../releases/bundles.ts";
import type { BuiltIn } from "../releases/release.ts";
import {
  assertReleaseFits,
  compiledPacks,
  consoleSource,
  type EditableRelease,
  type EditableReleases,
  type PlacedProblem,
  type SourcedPack,
  valuesOfPack,
} from "./editable-releases.ts";
import { fieldPath, isConsolePack, scenariosOf } from "./editing/index.ts";
import { profilesFor, type Requirement, requirementsOf } from "./requirements.ts";
import { flatMapInSlices, slices } from "./slices.ts";

/** A problem that stops a draft from being published. It may point to a line of a file, or to a profile's value. */
export const obstacleSchema = z.object({
  code: z.string(),
  message: z.string(),
  at: z.object({ pack: z.string(), file: z.string(), line: z.int() }).optional(),
  value: z.object({ profile: z.string(), key: z.string() }).optional(),
});

export type Obstacle = z.output<typeof obstacleSchema>;

export interface FileReport {
  /** The product or rule that the file defines, or null if it does not compile. */
  readonly row: ProductDef | RuleDef | null;
  readonly problems: readonly PackProblem[];
  readonly scenariosPassed: number;
}

const OBSTACLES_SHOWN = 100;

/** Runs the validator on drafts and on their files. */
export class Validation {
  private readonly db: Database;
  private readonly editables: EditableReleases;
  private readonly checker: Checker;
  /** Probing is slow, so a file is checked again only when something that it depends on changes. */
  private readonly passed = new LRUCache<string, true>({ max: 50_000 });
  private readonly verdicts = new LRUCache<EditableRelease, Obstacle[]>({
    max: 8,
    ignoreFetchAbort: true,
    fetchMethod: (editable) => this.examine(editable),
  });

  constructor(db: Database, editables: EditableReleases, checker: Checker) {
    this.db = db;
    this.editables = editables;
    this.checker = checker;
  }

  async obstacles(editable: EditableRelease): Promise<Obstacle[]> {
    const all = await this.verdicts.forceFetch(editable);
    if (all.length <= OBSTACLES_SHOWN) return all;
    const message = `There are ${(all.length - OBSTACLES_SHOWN).toLocaleString("en")} more. They are listed as these are fixed.`;
    return [...all.slice(0, OBSTACLES_SHOWN), { code: "MORE_PROBLEMS", message }];
  }

  /** Checks one console file as it is being typed, leaving out the other files that do not compile. */
  async checkFile(
    editable: EditableRelease,
    game: string,
    pack: string,
    file: string,
    text: string,
  ): Promise<FileReport> {
    const broken = editable.problems.map((problem) => [fieldPath.file(problem.pack, problem.file), null]);
    const source = consoleSource(game, {
      ...editable.files,
      ...Object.fromEntries(broken),
      [fieldPath.file(pack, file)]: text,
    });
    const only = [...new Set([file, ...scenariosFor(file, source)])];
    const options = { only, ...(await surroundings(editable, pack)) };
    const { problems, scenarios: passed, pack: compiled } = await this.checker.check(source, options);
    // The editor shows the row's card at once, perhaps before the draft has been compiled with its new picture.
    if (compiled) await storePictures(this.db, compiled, source);
    const rows = compiled ? [...compiled.products, ...compiled.rules] : [];
    return { problems, scenariosPassed: passed, row: rows.find(({ id }) => compiled?.files[id] === file) ?? null };
  }

  /**
   * Returns the problems that the registry would find in the export of a console pack. Its defaults are numbers that the
   * draft has, so a product that has passed with all of those is not tried again.
   */
  async checkExport(
    editable: EditableRelease,
    name: string,
    source: PackSource,
    builtIn: BuiltIn,
  ): Promise<readonly PackProblem[]> {
    const [sourced, due = []] =
      [...(await this.dueIn(editable))].find(([{ pack }]) => pack.manifest.name === name) ?? [];
    const passed = new Set(sourced?.pack.products.map(({ id }) => sourced.pack.files[id]));
    for (const { file } of due) passed.delete(file);
    const only = Object.keys(source).filter((file) => !passed.has(file));
    return (await this.checker.check(source, { only, beside: builtIn.packs, bases: builtIn.profiles })).problems;
  }

  /** Lists each pack's requirements, but for those that have passed or that the base release has too. */
  private async dueIn(editable: EditableRelease): Promise<Map<SourcedPack, Requirement[]>> {
    const base = await this.editables.released(editable.base);
    const published = new Set([...(await requirementsOf(base)).values()].flat().map(({ key }) => key));
    const isDue = ({ key }: Requirement): boolean => !published.has(key) && !this.passed.has(key);
    return new Map(Array.from(await requirementsOf(editable), ([sourced, all]) => [sourced, all.filter(isDue)]));
  }

  private async examine(editable: EditableRelease): Promise<Obstacle[]> {
    const ofWhole = [
      ...editable.problems.map(inFile),
      ...(await asObstacles(() => orderPacks(compiledPacks(editable)))),
    ];
    const tooLarge = await asObstacles(() => assertReleaseFits(editable));
    const plain = ofWhole.concat(tooLarge.length > 0 ? tooLarge : await this.profileObstacles(editable));
    if (plain.length > 0) return plain;
    const ofModes = await this.modeObstacles(editable);
    if (ofModes.length > 0) return ofModes;
    const found: Obstacle[] = [];
    for (const [sourced, due] of await this.dueIn(editable)) {
      if (due.length === 0) continue;
      const problems = await this.checkFiles(editable, sourced, due);
      if (problems.length === 0) for (const { key } of due) this.passed.set(key, true);
      found.push(...problems.map((problem) => inFile({ ...problem, pack: sourced.pack.manifest.name })));
    }
    return found;
  }

  private async checkFiles(
    editable: EditableRelease,
    { pack, source }: SourcedPack,
    due: readonly Requirement[],
  ): Promise<readonly PackProblem[]> {
    const { name } = pack.manifest;
    const only = [...new Set(due.map(({ file }) => file))];
    if (isConsolePack(name)) {
      return (await this.checker.check(source, { only, ...(await surroundings(editable, name)) })).problems;
    }
    const products = pack.products.map(({ id }) => id).filter((id) => only.includes(pack.files[id] as string));
    return this.checker.probe(pack, { profiles: profilesFor(due), products });
  }

  /** Finds the modes that cannot be played, as when the draft removes a profile or a product that one names. */
  private async modeObstacles({ rows, profiles, packs }: EditableRelease): Promise<Obstacle[]> {
    const resolvers = new Map(this.editables.games.map((game) => [game.id, new ModeProfiles(game, rows)]));
    const bases = Object.fromEntries(profiles);
    const modes = packs.flatMap(({ pack }) => (pack.modes ?? []).map((mode) => ({ mode, pack })));
    const obstaclesOf = ({ mode: { id, game, name }, pack }: (typeof modes)[number]): Obstacle[] => {
      const problem = resolvers.get(game)?.problem(id, bases);
      const at = { pack: pack.manifest.name, file: pack.files[id] as string, line: 1 };
      return problem
        ? [{ code: problem.code, message: `The mode ${name} cannot be played. ${problem.message}`, at }]
        : [];
    };
    return flatMapInSlices(modes, obstaclesOf, 1);
  }

  private async profileObstacles({ written, profiles, keys }: EditableRelease): Promise<Obstacle[]> {
    const all = Object.fromEntries(written);
    const obstacles: Obstacle[] = [];
    for await (const slice of slices(profiles, 1)) {
      for (const [profile, values] of slice) {
        const unrooted = await asObstacles(() => inheritedProfile(all, profile));
        const ofParent = unrooted.map((problem) => ({ ...problem, key: EXTENDS_KEY }));
        // An inherited value that is out of range is reported once, in the profile that sets it.
        const ofValues = profileProblems(this.editables.games, keys, values).filter(
          ({ code, key }) => code === "CONFLICTING_VALUES" || key in (all[profile] as Profile),
        );
        for (const { code, key, message } of [...ofParent, ...ofValues])
          obstacles.push({ code, message, value: { profile, key } });
      }
    }
    return obstacles;
  }
}

/** Returns the scenario files that may run a file's code: its own, those that name it, or all of them for shared code. */
function scenariosFor(file: string, source: PackSource): string[] {
  if (file.startsWith("scenarios/")) return [];
  const own = scenariosOf(file);
  const names = [posix.parse(file).name, /\bid"?\s*:\s*["']([^"']+)/.exec(source[file] ?? "")?.[1]];
  const runsIt = (path: string): boolean =>
    own === file || path === own || names.some((name) => name && source[path]?.includes(name));
  return Object.keys(source).filter((path) => path.startsWith("scenarios/") && runsIt(path));
}

function inFile({ code, message, pack, file, line }: PlacedProblem): Obstacle {
  return { code, message, at: { pack, file, line } };
}

/** Runs a check that throws, and returns its refusal as an obstacle. */
export async function asObstacles(check: () => unknown): Promise<Obstacle[]> {
  try {
    await check();
    return [];
  } catch (error) {
    if (!(error instanceof BoxmanError)) throw error;
    return [{ code: error.code, message: error.message }];
  }
}

/** Leaves out a profile's values for rows, of which there may be very many. Publishing resolves each mode in full. */
function gameSettings([name, values]: [string, Profile]): (readonly [string, Profile])[] {
  return [[name, Object.fromEntries(Object.entries(values).filter(([key]) => !key.includes("/")))]];
}

/** Returns what a console pack is checked among: the other packs, its numbers, and the profiles that its modes extend. */
async function surroundings(editable: EditableRelease, pack: string): Promise<CheckOptions> {
  return {
    beside: compiledPacks(editable).filter(({ manifest }) => manifest.name !== pack),
    profiles: await ownNumbers(editable, pack),
    bases: Object.fromEntries(
      await flatMapInSlices<[string, Profile], readonly [string, Profile]>(editable.profiles, gameSettings, 1),
    ),
  };
}

/** Returns each distinct set of values that the profiles give one pack's rows. */
async function ownNumbers(editable: EditableRelease, pack: string): Promise<Profile[]> {
  const keyed = await flatMapInSlices(
    await valuesOfPack(editable, pack),
    ([, values]) => ({ key: JSON.stringify(values), values }),
    1,
  );
  return [...new Map(keyed.map(({ key, values }) => [key, values])).values()];
}
