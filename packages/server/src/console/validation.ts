import { BoxmanError, type ProductDef, type Profile, profileProblems, type RuleDef, sameJson } from "@boxman/engine";
import { type CompiledPack, orderPacks, type PackProblem } from "@boxman/packs";
import type { Checker } from "@boxman/packs/checker";
import { LRUCache } from "lru-cache";
import { checkKeys } from "./check-keys.ts";
import { fieldPath, isHousePack, scenariosOf } from "./editing/index.ts";
import {
  compiledPacks,
  digest,
  type Edition,
  type Editions,
  houseSource,
  type PlacedProblem,
  profilesOf,
  type SourcedPack,
} from "./editions.ts";

/** Something that keeps a draft from being published: in a file, at a profile's key, or neither. */
export interface Obstacle {
  readonly code: string;
  readonly message: string;
  readonly at?: { readonly pack: string; readonly file: string; readonly line: number };
  readonly value?: { readonly profile: string; readonly key: string };
}

export interface FileReport {
  /** What the file defines, if it compiles. */
  readonly row: ProductDef | RuleDef | null;
  readonly problems: readonly PackProblem[];
}

/** Puts editions and their files through the validator. */
export class Validation {
  private readonly editions: Editions;
  private readonly checker: Checker;
  /** Probing a chip takes a fifth of a second, so a file is not checked again until something that it follows from changes. */
  private readonly passed = new LRUCache<string, true>({ max: 50_000 });
  private readonly verdicts = new LRUCache<string, Obstacle[], Edition>({
    max: 64,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.examine(context),
  });

  constructor(editions: Editions, checker: Checker) {
    this.editions = editions;
    this.checker = checker;
  }

  obstacles(edition: Edition): Promise<Obstacle[]> {
    return this.verdicts.forceFetch(digest([edition.base, edition.fields]), { context: edition });
  }

  /** Checks one house file as it is being typed, leaving out the other files that do not compile. */
  async checkFile(edition: Edition, game: string, pack: string, file: string, text: string): Promise<FileReport> {
    const broken = edition.problems.map((problem) => [fieldPath.file(problem.pack, problem.file), null]);
    const source = houseSource(game, {
      ...edition.fields,
      ...Object.fromEntries(broken),
      [fieldPath.file(pack, file)]: text,
    });
    const only = [...new Set([file, scenariosOf(file)])].filter((path) => path in source);
    const options = { only, beside: besides(edition, pack), profiles: ownNumbers(edition, pack) };
    const { problems, pack: compiled } = await this.checker.check(source, options);
    const rows = compiled ? [...compiled.products, ...compiled.rules] : [];
    return { problems, row: rows.find(({ id }) => compiled?.files[id] === file) ?? null };
  }

  private async examine(edition: Edition): Promise<Obstacle[]> {
    const plain = [...edition.problems.map(inFile), ...packObstacles(edition), ...this.profileObstacles(edition)];
    if (plain.length > 0) return plain;
    const base = await this.editions.released(edition.base);
    const published = new Set([...checkKeys(base).values()].flatMap((keys) => [...keys.values()]));
    const found: Obstacle[] = [];
    for (const [sourced, keys] of checkKeys(edition)) {
      const due = [...keys].filter(([, key]) => !published.has(key) && !this.passed.has(key));
      if (due.length === 0) continue;
      const problems = await this.checkFiles(
        edition,
        sourced,
        due.map(([file]) => file),
      );
      if (problems.length === 0) for (const [, key] of due) this.passed.set(key, true);
      found.push(...problems.map((problem) => inFile({ ...problem, pack: sourced.pack.manifest.name })));
    }
    return found;
  }

  private async checkFiles(
    edition: Edition,
    { pack, source }: SourcedPack,
    only: string[],
  ): Promise<readonly PackProblem[]> {
    const { name } = pack.manifest;
    const profiles = ownNumbers(edition, name);
    if (isHousePack(name)) {
      return (await this.checker.check(source, { only, beside: besides(edition, name), profiles })).problems;
    }
    const products = pack.products.map(({ id }) => id).filter((id) => only.includes(pack.files[id] as string));
    return this.checker.probe(pack, { profiles, products });
  }

  private profileObstacles(edition: Edition): Obstacle[] {
    return Object.entries(profilesOf(edition)).flatMap(([profile, values]) =>
      profileProblems(this.editions.games, edition.keys, values).map(({ code, key, message }) => ({
        code,
        message,
        value: { profile, key },
      })),
    );
  }
}

function inFile({ code, message, pack, file, line }: PlacedProblem): Obstacle {
  return { code, message, at: { pack, file, line } };
}

function packObstacles(edition: Edition): Obstacle[] {
  try {
    orderPacks(compiledPacks(edition));
    return [];
  } catch (error) {
    if (!(error instanceof BoxmanError)) throw error;
    return [{ code: error.code, message: error.message }];
  }
}

function besides(edition: Edition, pack: string): CompiledPack[] {
  return compiledPacks(edition).filter(({ manifest }) => manifest.name !== pack);
}

/** Each different set of values that a profile gives one pack's rows. */
function ownNumbers(edition: Edition, pack: string): Profile[] {
  const all = Object.values(profilesOf(edition)).map((profile) =>
    Object.fromEntries(Object.entries(profile).filter(([key]) => key.startsWith(`${pack}/`))),
  );
  return all.filter((profile, index) => all.findIndex((other) => sameJson(profile, other)) === index);
}
