import {
  admitFeat,
  admitMode,
  admitRow,
  admitRule,
  BoxmanError,
  type CatalogRows,
  didYouMean,
  type FeatDef,
  type Game,
  idFrom,
  idInPack,
  isRecord,
  type ModeDef,
  type ProductDef,
  type RuleDef,
  splitProduct,
  withFullIds,
} from "@boxman/engine";
import { type PackProblem, problemIn } from "../problem.ts";
import { contentKind, MANIFEST_FILE } from "../source/layout.ts";
import { parseJsonFile } from "../source/manifest.ts";
import { contentPaths, type PackSource, productPaths } from "../source/source.ts";

/** A pack may have this many modes, and as many feats. */
const MOST_OF_A_KIND = 100;

export interface AdmittedRows extends CatalogRows {
  readonly files: Readonly<Record<string, string>>;
  readonly problems: readonly PackProblem[];
}

/** Validates each product, rule, mode and feat of a pack. `exported` is what the sandbox found in its product files, by path. */
export function admitRows(game: Game, pack: string, source: PackSource, exported: unknown): AdmittedRows {
  const products: ProductDef[] = [];
  const rules: RuleDef[] = [];
  const modes: ModeDef[] = [];
  const feats: FeatDef[] = [];
  const files: Record<string, string> = {};
  const problems: PackProblem[] = [];

  function admit<Def extends { id: string }>(
    file: string,
    into: Def[],
    read: () => Record<string, unknown>,
    check: (game: Game, row: unknown) => Def,
    explain?: () => string | undefined,
  ): void {
    let id: string | null = null;
    try {
      const row = read();
      id = String(row.id);
      const def = check(game, row);
      if (files[id]) throw new BoxmanError("DUPLICATE_ID", `${files[id]} has the id ${id} too.`);
      files[id] = file;
      into.push(def);
    } catch (error) {
      const problem = problemIn(file, error, id);
      const message = explain?.() ?? problem.message;
      problems.push({ ...problem, message, line: lineOfField(source[file] ?? "", message) });
    }
  }

  function admitAll<Def extends { id: string }>(
    what: "mode" | "feat",
    into: Def[],
    check: (game: Game, row: unknown) => Def,
  ): void {
    const paths = contentPaths(source, `${what}s`);
    const extra = paths[MOST_OF_A_KIND];
    const tooMany = `A pack may have ${MOST_OF_A_KIND} ${what}s at most.`;
    if (extra) problems.push(problemIn(extra, new BoxmanError(`INVALID_${what.toUpperCase()}`, tooMany)));
    for (const file of paths.slice(0, MOST_OF_A_KIND)) {
      admit(file, into, () => jsonRow(what, pack, game.id, source[file] ?? ""), check);
    }
  }

  const withHooks = new Set(productPaths(source));
  const productFiles = [...withHooks].filter((file) => contentKind(file) !== "rules");
  for (const file of [...productFiles, ...contentPaths(source, "rules")]) {
    const text = source[file] ?? "";
    const code = isRecord(exported) && exported[file];
    const read = (): Record<string, unknown> =>
      withHooks.has(file) ? splitProduct(pack, game.id, code).row : jsonRow("rule", pack, game.id, text);
    const explain = (): string | undefined => likelyCause(game, code, text);
    if (contentKind(file) === "rules") admit(file, rules, read, admitRule, explain);
    else admit(file, products, read, admitRow, explain);
  }
  if (problems.length === 0) problems.push(...products.flatMap((def) => unknownNames(def, files, source)));
  admitAll("mode", modes, (_game, row) => admitMode(row));
  admitAll("feat", feats, admitFeat);
  if (problems.length > 0) return { products, rules, files, problems };

  const modeIds = modes.map(({ id }) => id);
  const withFullMode = <Row extends ProductDef | RuleDef>(row: Row): Row => {
    if (row.mode === undefined) return row;
    const [mode, file] = [idInPack(pack, row.mode), files[row.id] as string];
    const message = `mode: this pack has no mode "${mode}".${didYouMean(mode, modeIds)}`;
    const line = lineOfField(source[file] ?? "", "mode");
    if (!modeIds.includes(mode)) problems.push({ code: "UNKNOWN_MODE", product: row.id, message, file, line });
    return { ...row, mode };
  };
  return {
    products: products.map(withFullMode),
    rules: rules.map(withFullMode),
    // Leave each field out if there are none, so that a pack without modes or feats keeps its hash.
    ...(modes.length > 0 && { modes: modes.map((mode) => withFullIds(mode, modeIds)) }),
    ...(feats.length > 0 && { feats }),
    files,
    problems,
  };
}

/** Finds the ids in a row's conditions that are in its own pack but that no row has. Other packs may be absent. */
function unknownNames(def: ProductDef, files: AdmittedRows["files"], source: PackSource): PackProblem[] {
  const { owns = [], lacks = [], expired = [] } = def.offered || {};
  const file = files[def.id] as string;
  return [...owns, ...lacks, ...expired, ...(def.fits?.ids ?? [])]
    .map((name) => idFrom(def, name))
    .filter((id) => id.startsWith(idFrom(def, "")) && !files[id])
    .map((id) => {
      const message = `This pack has nothing with the id ${id}.${didYouMean(id, Object.keys(files))}`;
      return {
        code: "INVALID_ROW",
        product: def.id,
        message,
        file,
        line: lineOfField(source[file] ?? "", "offered fits"),
      };
    });
}

/** Recognises the mistakes for which the row's schema would list only their consequences. */
function likelyCause(game: Game, product: unknown, text: string): string | undefined {
  if (Array.isArray(product)) return "A file holds one product, not a list. Give each a file of its own.";
  if (text.trim() === "") return "This file is empty. Give it a product, or delete it.";
  if (!isRecord(product)) return undefined;
  if (typeof product.game === "string" && product.game !== game.id) {
    return `game: this product is for ${product.game.slice(0, 48)}, but ${MANIFEST_FILE} says ${game.id}.`;
  }
  const [, before, after] = /(?<!\w)(\w+):\s*async\b|\basync (\w+)\(/.exec(text) ?? [];
  const hook = before ?? after;
  if (hook && Object.hasOwn(product, hook)) return `${hook} is async. A hook must return its result at once.`;
  const [knob, value] = Object.entries(product.knobs ?? {}).find(([, each]) => typeof each === "number") ?? [];
  return knob && `knobs.${knob} needs a unit, such as percent(${value}), count(${value}) or money(${value}).`;
}

function jsonRow(what: "rule" | "mode" | "feat", pack: string, game: string, text: string): Record<string, unknown> {
  const json = parseJsonFile(text);
  if (!isRecord(json) || Array.isArray(json)) {
    throw new BoxmanError(`INVALID_${what.toUpperCase()}`, `A ${what}'s file holds one object.`);
  }
  return { ...json, id: `${pack}/${json.id ?? ""}`, game };
}

/**
 * Finds the line that an error message is about. It is the line that the message gives, or else the one that sets a
 * field that the message names, with hooks tried first. The fallback is line 1.
 */
export function lineOfField(text: string, message: string): number {
  const given = / on line (\d+)\)/.exec(message)?.[1];
  if (given) return Number(given);
  const words = message.match(/\w+/g) ?? [];
  for (const word of [...words.filter((each) => /^on[A-Z]/.test(each)), ...words]) {
    const at = text.search(new RegExp(`(?<=(^|[{,])[ \\t]*)"?${word}"?\\s*[:(]`, "m"));
    if (at >= 0) return text.slice(0, at).split("\n").length;
  }
  return 1;
}
