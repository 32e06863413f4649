import { createHash } from "node:crypto";
import { BoxmanError, didYouMean } from "@boxman/engine";
import { imageDimensionsFromData } from "image-dimensions";
import { ART_LIMITS, ART_ROUTE } from "../art.ts";
import type { CompiledPack } from "../compiled.ts";
import { type PackProblem, problemIn } from "../problem.ts";
import { isBitmap, standardPath } from "../source/layout.ts";
import { contentPaths, fileBytes, type PackSource } from "../source/source.ts";
import { lineOfField } from "./rows.ts";

const CARD_BITMAPS = ["png", "jpeg", "webp"];
/** A browser draws an SVG file only if it declares this namespace. */
const SVG_NAMESPACE = /\sxmlns\s*=\s*["']http:\/\/www\.w3\.org\/2000\/svg["']/;

interface Row {
  readonly id: string;
  readonly art?: string;
}

/**
 * Checks the picture of every row that has `art`, and replaces its path with its address. It treats each list among
 * `rows` alike, so any kind of row can have art.
 */
export function attachArt<Rows extends Pick<CompiledPack, "files">>(
  rows: Rows,
  source: PackSource,
): { rows: Rows & Pick<CompiledPack, "pictures">; problems: PackProblem[] } {
  const names = new Map<string, string>();
  const problems: PackProblem[] = [];

  function attach(row: Row): Row {
    if (row.art === undefined) return row;
    try {
      const path = findPicture(source, row.art);
      if (!names.has(path)) names.set(path, pictureName(path, fileBytes(path, source[path] as string)));
      return { ...row, art: ART_ROUTE + names.get(path) };
    } catch (error) {
      const file = rows.files[row.id] as string;
      problems.push({ ...problemIn(file, error, row.id), line: lineOfField(source[file] ?? "", "art") });
      return row;
    }
  }

  const lists = Object.entries(rows).flatMap(([kind, list]) => (Array.isArray(list) ? [[kind, list.map(attach)]] : []));
  const pictures = Object.fromEntries(Array.from(names, ([path, name]) => [name, path]));
  return { rows: { ...rows, ...Object.fromEntries(lists), ...(names.size > 0 && { pictures }) }, problems };
}

function findPicture(source: PackSource, given: string): string {
  const path = standardPath(given.replace(/^\.\//, ""));
  const pictures = contentPaths(source, "pictures");
  if (pictures.includes(path)) return path;
  const hint = didYouMean(path, pictures) || ' Put it in art/, and give its path from there on, as in "art/joker.png".';
  throw invalid(`the pack has no picture ${JSON.stringify(given)}.${hint}`);
}

/** Names a picture by its hash and by its real type, which its path may give wrongly. */
function pictureName(path: string, bytes: Buffer): string {
  if (bytes.length > ART_LIMITS.bytes) {
    const [size, most] = [Math.ceil(bytes.length / 1024), ART_LIMITS.bytes / 1024];
    throw invalid(
      `${path} is ${size} KiB, and a card's picture may be ${most} KiB. Scale it down, or save it as WebP.`,
    );
  }
  const ending = isBitmap(path) ? bitmapEnding(path, bytes) : svgEnding(path, bytes.toString());
  return `${createHash("sha256").update(bytes).digest("hex")}.${ending}`;
}

function bitmapEnding(path: string, bytes: Buffer): string {
  const found = imageDimensionsFromData(bytes);
  if (!found?.width || !found.height) throw invalid(`${path} is damaged, or is not a picture.`);
  const { type, width, height } = found;
  if (!CARD_BITMAPS.includes(type)) {
    throw invalid(`${path} is in the ${type.toUpperCase()} format. A card shows PNG, JPEG, WebP or SVG.`);
  }
  // A small file can unpack to gigabytes of pixels in a player's browser.
  const most = ART_LIMITS.pixelsPerSide;
  if (Math.max(width, height) <= most) return type;
  throw invalid(`${path} is ${width} by ${height} pixels, and a card's picture may be ${most} by ${most}.`);
}

function svgEnding(path: string, text: string): string {
  if (!/<svg[\s>/]/.test(text)) throw invalid(`${path} is not an SVG: it has no <svg> element.`);
  if (SVG_NAMESPACE.test(text)) return "svg";
  throw invalid(`a browser would not draw ${path}. Add xmlns="http://www.w3.org/2000/svg" to its <svg> element.`);
}

function invalid(why: string): BoxmanError {
  return new BoxmanError("INVALID_ART", `art: ${why}`);
}
